questions:
  - id: too-expensive
    after: It is the politest thing to say
    question: Twelve firms cancel an office fruit delivery, and nine tick "too expensive". The price has not changed for two years. What should the owner do first?
    options:
      - Cut the price by 10% for all remaining customers
      - Ring some and ask what changed and what they use now
      - Have an assistant infer their real reasons from their tone
    correctAnswer: 1
    explanation: They were content with the same price until lately, so something else has probably changed, and only they can say what. A price cut gives away margin on a guess, and an assistant's reading of tone is another guess.
