questions:
  - id: what-counts-as-resolved
    after: The definition matters more than the rate.
    question: A shop has 2,000 chats a month. Seller A charges $0.30 a chat. Seller B charges $0.45 for each one resolved, meaning that the customer stopped replying. In a trial, 80% stopped replying and 50% got their answer. Which is cheaper?
    options:
      - B, by $150 a month
      - A, by $120 a month
      - A, by $300 a month
    correctAnswer: 1
    explanation: A costs $600. B bills by its own definition, so it charges for 1,600 chats, or $720. It would cost $450 only if it counted just the customers who got an answer.
