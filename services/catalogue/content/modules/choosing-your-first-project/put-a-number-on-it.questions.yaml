questions:
  - id: payback-months
    type: number
    after: Getting started has a cost as well.
    question: A project takes 15 hours to set up, at $40 an hour. It frees time worth $200 a month, and costs $80 a month to run. How many months does it take to pay back?
    correctNumber: 5
    tolerance: 0
    unit: months
    explanation: Setting up costs $600, and the net benefit is $200 − $80 = $120 a month, so it takes 5 months. Dividing by the full $200 gives 3, and forgets the running costs.
