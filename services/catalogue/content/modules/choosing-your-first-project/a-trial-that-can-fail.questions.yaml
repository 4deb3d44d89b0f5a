questions:
  - id: pick-a-guardrail
    after: Speed with no guardrail rewards skipping the checks.
    question: A web shop is trying AI to cut the minutes spent on each product listing. Which limit would best stop that speed being bought with quality?
    options:
      - At least 50 listings are finished in each week
      - No more than 2 listings in 50 have a wrong detail
      - The average listing takes no more than 10 minutes
    correctAnswer: 1
    explanation: A guardrail watches what hurrying could damage, which here is accuracy. Listings a week and minutes a listing both measure speed again, and skipping the checks would improve them.
