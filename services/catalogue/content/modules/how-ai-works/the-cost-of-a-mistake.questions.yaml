questions:
  - id: price-the-errors
    type: number
    after: The whole difference lies in what the shop does
    question: In a month, a firm's junk filter lets through 30 junk messages, which cost $1 each in time. It also hides 2 real enquiries, which cost $150 each in lost profit. What do its mistakes cost that month?
    correctNumber: 330
    tolerance: 0
    unit: $
    explanation: The junk costs 30 × $1 = $30, and the hidden enquiries 2 × $150 = $300. The rarer mistake makes up most of the bill, which a simple count of errors would hide.
