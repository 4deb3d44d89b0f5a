questions:
  - id: shape-is-not-truth
    after: Every field has an honest way out.
    question: A kennels has a model read booking emails, with structured output switched on. In 50 trials, every reply has a valid date in its arrival field. What does that show?
    options:
      - That the dates can go straight into the diary
      - That all 50 customers gave an arrival date
      - That the next step will be able to read the replies
    correctAnswer: 2
    explanation: Structured output guarantees the shape of an answer and nothing more. A valid date may have been misread, or made up because the field had no way to say that none was given.
