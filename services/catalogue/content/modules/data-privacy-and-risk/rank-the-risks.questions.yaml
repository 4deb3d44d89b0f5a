questions:
  - id: does-the-precaution-pay
    type: number
    after: Accepting a small risk on purpose
    question: A print shop expects an $8,000 reprint, caused by an unchecked draft, once in four years. A second proofreading would cost $500 a year and make that once in twenty years. After its cost, how much does the precaution save in an average year?
    correctNumber: 1100
    tolerance: 0
    unit: $
    explanation: The expected yearly loss falls from $2,000 to $400, which avoids $1,600, or $1,100 after the $500. Crediting it with the whole $2,000 would forget that some risk remains.
