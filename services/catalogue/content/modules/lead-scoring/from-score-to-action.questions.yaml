questions:
  - id: fair-signals
    type: multiple
    after: Watch for stand-ins as well.
    question: A loft-conversion firm is choosing signals for its lead score. Which of these are facts about the job, and fair to use? Choose all that apply.
    options:
      - They want the work to start within six months
      - Their message is written in polished English
      - They already have drawings for the conversion
      - Their first name suggests that they are under 50
    correctAnswers:
      - 0
      - 2
    explanation: A start date and drawings describe the job, and you could explain them to the customer. Written English and first names stand in for origin and age, even if they seem to predict sales.
