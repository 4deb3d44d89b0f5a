questions:
  - id: assistant-workflow-or-agent
    type: matching
    after: If you can draw the job on one page
    question: An events firm has three jobs. Match each to the arrangement that suits it.
    options:
      - Word one delicate apology
      - Send joining details after every booking
      - Trace each week's unexplained payments
    matches:
      - Assistant
      - Workflow
      - Agent
    explanation: The apology is a one-off that you steer, and the joining details follow the same route every time. Only the tracing is repeated work in which the next place to look depends on what turns up.
