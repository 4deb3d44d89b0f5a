questions:
  - id: orders-to-break-even
    type: number
    after: That is a decent return, if it is real.
    question: A tool for personalised emails costs $150 a month, and looking after it takes 3 hours a month at $30. An order averages $50 and leaves $20 after its direct costs. How many extra orders a month would cover the cost?
    correctNumber: 12
    tolerance: 0
    unit: orders
    explanation: The cost is $150 + $90 = $240, and $240 ÷ $20 = 12. Dividing by the $50 price would forget that most of each order goes on providing it.
