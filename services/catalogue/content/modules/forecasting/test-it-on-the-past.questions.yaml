questions:
  - id: score-four-days
    type: number
    after: Ignore the signs and average the errors.
    question: A sandwich bar forecast 50, 60, 55 and 45 lunches on four days. It was asked for 54, 52, 57 and 47. What was its average miss?
    correctNumber: 4
    tolerance: 0
    unit: lunches
    explanation: The misses are 4, 8, 2 and 2, which make 16, or 4 a day. With their signs they cancel to zero, but it was still short on three days and had waste on the other.
