questions:
  - id: customers-to-cover
    type: number
    after: So the fair verdict is that the work has probably
    question: A tutor spends 12 hours on new web pages, and values her time at $35 an hour. Software adds $60. Each new pupil leaves her $80 after direct costs. How many extra pupils would cover the cost?
    correctNumber: 6
    tolerance: 0
    unit: pupils
    explanation: The pages cost 12 × $35 + $60 = $480, and $480 ÷ $80 = 6. Counting only the software would make a single pupil look like a profit.
