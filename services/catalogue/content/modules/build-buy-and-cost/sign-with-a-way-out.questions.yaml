questions:
  - id: could-you-change-developer
    after: Hold the master copies of your prompts
    question: A freelancer has built a travel agent's quoting tool. What is the best evidence that the firm could carry on without him?
    options:
      - The final invoice has been paid in full, and he has signed a receipt
      - He has written a long manual and has promised to answer any questions
      - Another developer has made a small change, using the firm's accounts
    correctAnswer: 2
    explanation: That proves that the firm has the access and that the instructions work. A manual is untested until a stranger uses it, and paying for software does not by itself make it yours.
