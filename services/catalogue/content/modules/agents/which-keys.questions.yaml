questions:
  - id: an-approval-worth-giving
    after: A useful request shows the exact action
    question: An agent prepares refunds for a shoe shop, and a person approves each one. Which approval screen protects the shop best?
    options:
      - The agent's own summary of the case, with a note of how confident it is
      - The payment system's amount and payee, beside the customer's message
      - A request to continue at every step, including each record it reads
    correctAnswer: 1
    explanation: The approver needs the exact action, from the system that will perform it, and the original to compare it with. The agent's summary can repeat its own mistake, and constant requests teach people to click without reading.
