questions:
  - id: who-is-trained
    after: Skip the tour of features.
    question: Three receptionists have been shown a tool that drafts appointment letters. Which has shown that she is ready to use it alone?
    options:
      - The one who can demonstrate every feature on all its menus
      - The one who got through ten practice letters fastest
      - The one who found a planted wrong date and corrected it
    correctAnswer: 2
    explanation: Her job is now to check the drafts, so the proof of training is catching an error and knowing what to do. Speed may mean only that nothing was read.
