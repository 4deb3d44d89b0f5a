questions:
  - id: first-row-wins
    after: The order matters, because some people fit two rows.
    question: "A garage sends one email a month, in three versions, in this order: owners whose inspection is due, service plan members, everyone else. A plan member's inspection is due. What should she get?"
    options:
      - Both the inspection version and the member version
      - The inspection version, as it is the first that fits
      - The version for everyone else, as she fits two groups
    correctAnswer: 1
    explanation: Each person gets the first version that applies, so nobody receives two. The default is for people who fit no group, and would leave out what she most needs to know.
