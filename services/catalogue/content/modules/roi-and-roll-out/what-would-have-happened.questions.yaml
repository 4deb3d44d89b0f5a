questions:
  - id: after-the-worst-month
    after: Two comparisons are especially misleading.
    question: A courier usually gets about 20 complaints a month. After a record 38 in January it installs an AI route planner, and February brings 21. What can it say?
    options:
      - The planner prevents about 17 complaints a month
      - February looks normal, with no sign yet of an effect
      - The planner is causing about one extra complaint a month
    correctAnswer: 1
    explanation: An unusually bad month tends to be followed by an ordinary one, with or without a new tool. Against the usual 20, a figure of 21 is too close to show either help or harm.
