questions:
  - id: an-unwritten-rule
    after: None of this is in a manual
    question: A builders' merchant is about to automate its emailed orders. The clerk mentions that she rings the customer whenever a quantity looks far larger than usual. What should become of that habit?
    options:
      - Drop it, as it is not part of the written procedure
      - Make it a rule that hands such orders to a person
      - Have the model change such quantities to the usual ones
    correctAnswer: 1
    explanation: She is catching errors that the automation would otherwise pass, so her habit needs a place in the new route. Letting the model alter quantities swaps a phone call for a guess, and some large orders are real.
