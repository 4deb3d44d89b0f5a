questions:
  - id: correct-the-cause
    after: When you correct a draft, correct its cause
    question: For the third week running, staff at a campsite have changed the check-out time in AI-drafted replies from noon to 11am. What should they do next?
    options:
      - Find and correct the time in what the tool reads
      - Keep editing, so that the tool learns from the changes
      - Add a reminder for staff to look at check-out times
    correctAnswer: 0
    explanation: The same mistake every week points to the tool's source. Editing a draft generally teaches it nothing, and a reminder leaves the cause in place.
