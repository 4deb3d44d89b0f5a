questions:
  - id: work-out-lift
    type: number
    after: The last column corrects for that.
    question: In a garden shop, gloves are in 36% of the orders that include a rose, and in 12% of all orders. How many times as likely as the average order is a rose order to include gloves?
    correctNumber: 3
    tolerance: 0
    explanation: 36% ÷ 12% = 3, which is called the lift. The 36% alone would tell you little, since gloves might have been that common in every basket.
