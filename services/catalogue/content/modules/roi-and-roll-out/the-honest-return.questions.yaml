questions:
  - id: payback-with-a-slow-start
    type: number
    after: Payback comes in the seventh month.
    question: A project costs $1,300 to set up and $200 a month from the start. It returns nothing in its first month, and $600 in each month after that. At the end of which month is it first ahead?
    correctNumber: 5
    tolerance: 0
    explanation: It is $1,500 down after month 1 and then gains $400 a month, so it is $100 ahead after month 5. Dividing $1,300 by $400 points to month 4, because it ignores the slow start.
