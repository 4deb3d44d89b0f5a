questions:
  - id: worth-of-a-leak
    type: number
    after: look at the funnel before raising the advertising budget
    question: Each month 500 people reach a plant nursery's checkout, and 40% of them pay. An order averages $80 and leaves $25 after its costs. How much extra profit a month would it make if 46% paid?
    correctNumber: 750
    tolerance: 0
    unit: $
    explanation: Six more points on 500 people is 30 orders, and 30 × $25 is $750. Using the $80 would give $2,400, most of which goes on plants and postage.
