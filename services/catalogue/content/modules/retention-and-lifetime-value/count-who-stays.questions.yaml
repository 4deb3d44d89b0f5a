questions:
  - id: too-soon-to-count
    after: has not yet had the chance to leave
    question: A yoga studio signed up 100 members a year ago, and 60 were still paying after six months. It signed up another 100 last month, and 96 are still paying. What is its best figure for retention after six months?
    options:
      - 96%, from the most recent members
      - 78%, from both groups together
      - 60%, from the earlier group alone
    correctAnswer: 2
    explanation: Only the earlier group has had six months in which to leave. Pooling the two counts last month's joiners as having stayed, so the faster the studio grew, the better it would look.
