questions:
  - id: a-plain-title
    after: If the assistant cannot tell where you work
    question: A firm repairs commercial ovens across one county. Which page title gives buyers and search engines the most to go on?
    options:
      - Keeping the heart of your kitchen beating since 1998
      - Oven repair, oven repairs, best oven repair near me
      - 'Commercial oven repairs: prices and towns covered'
    correctAnswer: 2
    explanation: It says what is offered and what the reader will find out. The slogan never mentions ovens, and repeating a phrase adds nothing and may be treated as spam.
