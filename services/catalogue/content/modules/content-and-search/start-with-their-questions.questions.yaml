questions:
  - id: one-need-one-page
    after: Search engines generally understand that, so write
    question: Customers ask a dog trainer "How much is puppy training?", "What do puppy classes cost?" and "Can you help an older dog that bites?" How many pages should she write?
    options:
      - One, covering everything that she is asked
      - 'Two: one on cost and one on biting'
      - Three, one for each way of asking
    correctAnswer: 1
    explanation: The first two questions are one need in different words, and the third comes from a different reader. A page for each wording gives her more to maintain and nobody anything extra.
