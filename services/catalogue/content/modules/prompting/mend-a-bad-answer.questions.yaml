questions:
  - id: name-the-gap
    after: This says what to keep as well as
    question: A joiner asks an assistant for a paragraph about her fitted wardrobes. It is the right length and reads well, but any joiner could have written it. What should she say next?
    options:
      - Make it more original, and much less like other joiners
      - Mention that I build for sloping ceilings and fit in a day
      - Rewrite it as an award-winning copywriter would write it
    correctAnswer: 1
    explanation: A draft that could come from anyone is short of facts, and only she has those. Asking for originality or a grander writer changes the adjectives, and may invite invention.
