questions:
  - id: a-fair-split
    type: multiple
    after: Many website builders and email services can split an audience
    question: A wine merchant wants to compare two versions of an email to 6,000 subscribers. Which of these belong in a fair test? Choose all that apply.
    options:
      - The software draws lots to decide who gets which
      - Older subscribers get A and newer ones get B
      - Both versions go out on the same morning
      - The version that is opened more often wins
      - Orders are counted until a date fixed beforehand
    correctAnswers:
      - 0
      - 2
      - 4
    explanation: Chance, the same timing and a fixed end leave the email as the only difference. Older and newer subscribers are two audiences, and opens are unreliable and a long way from money.
