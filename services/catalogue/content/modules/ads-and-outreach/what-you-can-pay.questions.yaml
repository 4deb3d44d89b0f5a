questions:
  - id: break-even-return
    type: number
    after: To find the return at which you break even
    question: A shop sells a lamp for $80, and has $32 left after the goods, packing and postage. How many dollars of sales must each dollar of advertising bring, just to break even?
    correctNumber: 2.5
    tolerance: 0.01
    unit: $
    explanation: 'Divide the price by the contribution: $80 ÷ $32 = 2.5. At that return, the adverts take the whole $32 from every sale.'
