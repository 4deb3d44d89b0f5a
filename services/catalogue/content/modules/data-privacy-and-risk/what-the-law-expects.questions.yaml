questions:
  - id: everything-you-hold
    after: People often have a right to see, correct or delete
    question: A garage's customer uses her legal right to see the information that it holds about her. Besides her invoices, it has an AI transcript of her call and an AI-written note calling her rude. What should it expect to have to find?
    options:
      - The invoices, the transcript and the note
      - The invoices and transcript, as the note is only opinion
      - The invoices alone, as software produced the rest
    correctAnswer: 0
    explanation: Such rights generally cover information about a person, whoever or whatever wrote it, and that can include opinions. The details differ by place, so the garage needs to be able to find all three.
