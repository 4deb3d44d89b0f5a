questions:
  - id: rules-you-can-check
    type: multiple
    after: Each of these can be checked against a draft.
    question: An accountant is writing a voice guide for an assistant. Which of these rules could she check a draft against? Choose all that apply.
    options:
      - Put the amount due in the first sentence
      - Sound approachable but authoritative
      - End with the date by which we need a reply
      - Write in a way that builds real trust
    correctAnswers:
      - 0
      - 2
    explanation: Anyone can see whether the amount comes first and the date last. The other two are good intentions, which almost any draft could claim to meet.
