questions:
  - id: approved-for-what
    after: That is the usual shape of a good decision.
    question: A consultancy approved a writing tool for its public marketing copy. The terms say that content is kept "as long as necessary". A colleague now wants it to tidy a confidential client report. What is the right answer?
    options:
      - Yes, as the tool has been approved and has caused no trouble so far
      - Yes, provided that the client's name is taken off the cover
      - Not until the terms have been settled for that kind of material
    correctAnswer: 2
    explanation: The approval was for public material, where an open-ended keeping period does no harm. A report stays confidential without its cover, so it needs a fresh decision and a number of days in the agreement.
