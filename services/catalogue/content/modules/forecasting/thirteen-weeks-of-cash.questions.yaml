questions:
  - id: find-the-low-point
    after: Seen in week 1, this is a manageable problem.
    question: A signwriter has $6,000 in the bank. Over the next three weeks he will receive $3,000, $2,000 and $12,000, and pay out $5,000, $7,000 and $4,000. He wants never to fall below $2,000. How much must he find?
    options:
      - Nothing, as he ends with $7,000
      - $1,000, in time for week 2
      - $3,000, in time for week 2
      - $5,000, in time for week 2
    correctAnswer: 2
    explanation: His weeks close at $4,000, −$1,000 and $7,000. Lifting the lowest of those to $2,000 takes $3,000, and the healthy final balance comes a week too late to help.
