questions:
  - id: costly-misreading
    after: Count mistakes for each item separately.
    question: An assistant reads your enquiries so that a spreadsheet can score them. In a test it makes two mistakes, equally often. Which should you put right first?
    options:
      - It reads "next year" as next month, so the lead moves up
      - It misses a mention of a referral, so the lead moves down
      - Neither comes first, as the two mistakes cancel each other
    correctAnswer: 1
    explanation: A lead that is wrongly promoted is found out on the first call, but one that is buried may never be looked at again. The mistakes fall on different leads, so they do not cancel.
