questions:
  - id: entry-stands-alone
    after: It uses the customer's words, keeps each condition
    question: A support tool may fetch one entry from a florist's answer sheet and nothing else. Which entry is safest to answer from?
    options:
      - Same-day delivery is available at the usual charge, subject to the terms above.
      - We can nearly always deliver on the same day, and we do our best to keep it cheap.
      - Same-day delivery costs $12, within five miles, for orders placed before noon.
    correctAnswer: 2
    explanation: It keeps the price and both conditions beside the promise. "The usual charge" and "the terms above" mean nothing once the entry is fetched alone, and the tool may guess at them.
