questions:
  - id: the-hurdle
    type: number
    after: No wording, however well personalised, can achieve that.
    question: A boiler-care contract brings $150 of profit a year, and 60% of customers usually renew. The firm is thinking of offering them all $30 off. What share must renew for the offer to break even that year?
    correctNumber: 75
    tolerance: 0
    unit: '%'
    explanation: The profit on a renewal falls to $120, so the firm needs 60% × $150 ÷ $120 = 75%. The rise has to be that large because the 60% who were staying get the discount too.
