questions:
  - id: printable-reason
    after: The first two would improve the message.
    question: A furniture shop is planning three offers, and writes out the honest reason for each. Which should it drop?
    options:
      - Table oil, because you bought an oak table from us last spring
      - A sofa sale, because you asked us to tell you about the next one
      - Credit, because your orders suggest that you are short of money
    correctAnswer: 2
    explanation: The shop could not print that reason, because it is a guess about money troubles. Using a past purchase may feel intrusive, but that reason can be printed and helps the customer.
