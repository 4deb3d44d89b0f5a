questions:
  - id: did-it-go-through
    after: If the booking page freezes
    question: An agent is ordering 40 chairs for a wedding. It presses "Confirm", and the supplier's page freezes. What should it have been set up to do?
    options:
      - Email the same order to the supplier, to be safe
      - Order the chairs from the next supplier on its approved list
      - Stop, and tell a person that the order may have been placed
    correctAnswer: 2
    explanation: The first order may have gone through, so any second route risks 80 chairs. An email looks quite different from a web order, and a guard against duplicates would not catch it.
