questions:
  - id: rule-fit-or-intent
    type: matching
    after: It also guards against mistaking activity for intent.
    question: A wedding photographer learns three things from her enquiries. Match each to what it tells her.
    options:
      - The wedding is on a day that she has already sold
      - They want the informal style that she is known for
      - They mean to choose someone this week
    matches:
      - She cannot serve them
      - Fit
      - Intent
    explanation: A day that is taken is settled by a rule, before any points. Style shows whether they suit her, and a deadline shows that they are about to act.
