questions:
  - id: profitable-but-slipping
    after: a profit does not excuse a slipping guardrail
    question: A hire firm's AI-drafted quotes clear $700 a month after costs. Since its price list changed, quotes with a wrong price have risen from one a month to six. What should the quarterly review decide?
    options:
      - Enter prices by hand until a named person has mended it
      - Keep it as it is, while the gain still covers the errors
      - Stop it for good, as it has broken its guardrail
    correctAnswer: 0
    explanation: The project pays and the fault has a likely cause, so protect customers now and mend it by a set date. A profit does not excuse wrong prices, and stopping would give up $700 a month over something repairable.
