questions:
  - id: needs-a-person
    type: multiple
    after: Do not rely on the tool's own sense of confidence
    question: A broadband firm's chatbot has an answer sheet that covers prices and moving house. Which messages should it pass to a person? Choose all that apply.
    options:
      - '"My husband has died, and the account is in his name."'
      - '"HOW MUCH IS THE FASTER PACKAGE???"'
      - '"Sorry to trouble you. Neither of your two answers worked."'
      - '"We move next month. How much notice do you need?"'
    correctAnswers:
      - 0
      - 2
    explanation: A bereavement and two failed replies both need a person, however calmly they are put. Capital letters may look like anger, but the sheet can answer that question.
