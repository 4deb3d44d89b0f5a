questions:
  - id: after-the-switch
    type: multiple
    after: Stopping an agent does not recall its emails
    question: An agent has spent the morning sending customers the wrong delivery dates. You have just stopped the run in progress. What still needs doing? Choose all that apply.
    options:
      - Pause its queued and scheduled jobs
      - List the messages sent, from the mail system
      - Ask it which customers it misled, and write only to those
      - Give its work to a named person for now
      - Clear its log so that it starts afresh
    correctAnswers:
      - 0
      - 1
      - 3
    explanation: Stopping one run leaves the queue, the messages already sent and the day's work. The agent's own account may be as wrong as its dates, and the log is your evidence of what happened.
