questions:
  - id: when-the-saving-goes
    type: number
    after: The row to watch is the mistakes
    question: An automation enters 500 timesheets a month. After exceptions, sampling, upkeep and software, it saves $400 a month. Each extra mistake costs $40 to put right. At what rate of extra mistakes is the saving gone?
    correctNumber: 2
    tolerance: 0
    unit: '%'
    explanation: Ten mistakes at $40 use up the $400, and ten in 500 is 2%. An automation that is right 98% of the time can save nothing at all.
