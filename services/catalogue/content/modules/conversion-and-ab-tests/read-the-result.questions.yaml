questions:
  - id: does-the-low-end-pay
    after: Turn both ends into money.
    question: Adding live chat raises the share of a shop's 1,000 monthly visitors who buy, with a 95% interval of +1 to +7 points. A sale leaves $20, and the chat costs $500 a month. What has the test shown?
    options:
      - It wins more sales, but may not cover its cost
      - It pays, because the whole interval is above zero
      - It loses money, because the low end is under $500
    correctAnswer: 0
    explanation: The interval means 10 to 70 extra sales, worth $200 to $1,400 a month. That is clear of zero, but the $500 cost lies inside it, so neither a profit nor a loss is settled.
