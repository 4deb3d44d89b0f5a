questions:
  - id: adjusted-after-test
    after: Once your sheet is filled in, allow fifteen minutes
    question: An owner tests her lead score on 80 leads that she had kept aside, and it does poorly. She adjusts the points until it ranks those 80 well. What does she know now?
    options:
      - That it works, as the 80 were kept aside at the start
      - That it works, if the top band now wins twice as often
      - Very little, until she tries it on a fresh set of leads
    correctAnswer: 2
    explanation: Once she has tuned the points to those 80, they are no longer unseen. Any score can be made to look good on the leads that shaped it, however large the gap.
