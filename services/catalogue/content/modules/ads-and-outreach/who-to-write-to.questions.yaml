questions:
  - id: reason-to-write
    after: The best entries also have something that has just
    question: A firm that fits out offices has time to write to one business today. Which has the best reason to hear from it?
    options:
      - A design studio that has just announced a move to bigger premises
      - The largest employer in town, which refitted its offices last year
      - A law firm whose owner has just posted photographs of a new house
    correctAnswer: 0
    explanation: Something has just changed in the business that makes the service useful. Size alone is no reason to write now, and an owner's private life is no reason at all.
