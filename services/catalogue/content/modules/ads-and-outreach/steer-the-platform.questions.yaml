questions:
  - id: safe-exclusion
    after: He approves each exclusion himself
    question: A driving school pays for search adverts, and keeps getting clicks from people who type "free driving games". It offers a free first lesson. Which phrase should it exclude?
    options:
      - free
      - games
      - driving
    correctAnswer: 1
    explanation: Excluding "games" removes those clicks and no buyers. Excluding "free" looks thrifty, but would also lose people who search for a free first lesson.
