questions:
  - id: fee-in-one-place
    after: Keep prices and policies in their own document
    question: A cleaning firm has six saved prompts, and each needs its hourly rate. The rate goes up every spring. Where should it be kept?
    options:
      - In one price sheet, supplied whenever a prompt is used
      - In each of the six prompts, so that none can run without it
      - In the assistant's memory of the owner's earlier chats
    correctAnswer: 0
    explanation: One sheet means one change each spring. Six copies will sooner or later disagree, and a colleague's chat may not see what the owner's remembers.
