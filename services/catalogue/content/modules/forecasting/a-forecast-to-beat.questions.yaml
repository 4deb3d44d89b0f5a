questions:
  - id: one-large-bid
    after: A firm that wins six contracts a year
    question: A design studio has $30,000 of signed work for next quarter and one bid out, for $60,000. It wins about a quarter of such bids. What should it plan for?
    options:
      - $45,000, the signed work and a quarter of the bid
      - $30,000, with a plan for coping if it is $90,000
      - $90,000, so that it has the staff ready if it wins
    correctAnswer: 1
    explanation: The quarter will bring $30,000 or $90,000, and the first is three times as likely. The $45,000 average is right over many bids, but it is a figure that this quarter cannot produce.
