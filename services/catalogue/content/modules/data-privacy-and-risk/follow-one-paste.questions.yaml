questions:
  - id: what-goes-on-the-list
    type: multiple
    after: Chat assistants are only the visible part.
    question: An estate agent is listing the AI tools that receive the firm's information. Which belong on the list? Choose all that apply.
    options:
      - A free browser add-on that rewrites emails
      - A summary feature that appeared in the diary software
      - An assistant used for listings on a negotiator's own phone
      - A valuation tool seen at a trade show but never tried
    correctAnswers:
      - 0
      - 1
      - 2
    explanation: What counts is whether the firm's information goes in, whoever chose the tool or pays for it. The free and personal ones are the easiest to miss, because they appear on no bill.
