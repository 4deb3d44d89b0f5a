questions:
  - id: the-extra-customers
    type: number
    after: Judge an increase by what the increase bought.
    question: A driving school spent $2,000 a month on adverts and won 25 pupils. It now spends $3,200 and wins 31. What did each of the extra pupils cost?
    correctNumber: 200
    tolerance: 0
    unit: $
    explanation: The extra $1,200 bought six pupils, at $200 each. The new average of about $103 hides this, because it mixes them with the first 25, who cost $80 each.
