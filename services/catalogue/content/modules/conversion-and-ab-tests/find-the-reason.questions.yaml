questions:
  - id: a-usable-hypothesis
    after: It names the evidence, the change, the measure
    question: Callers often ask a removals firm what a move costs, and few visitors finish its quote form. Which idea is ready to be tested?
    options:
      - Because rival sites look fresher, a new design for the form will make visitors trust us more. We will ask the staff what they think.
      - Because callers ask the cost, a price range will raise the share who finish the form. We will watch the value of jobs booked.
      - Because the form matters most, a new heading, photograph and button will improve it. We will watch every figure for a rise.
    correctAnswer: 1
    explanation: Only the price range comes with evidence from customers, one change, one measure and a possible harm. Watching every figure sounds thorough, but one of them will rise by luck.
