passingScore: 70
timeLimit: 15
questions:
  - id: where-to-start
    sectionId: follow-the-hours
    question: The owner of a lettings agency feels buried in admin and wants AI to help. What is the most useful thing to do this week?
    options:
      - Book demonstrations of three leading products
      - Tally the recurring tasks and time them
      - Automate whichever job the staff dislike most
      - Give everyone an assistant and see what they use it for
    correctAnswer: 1
    explanation: A tally shows where the hours really go and turns a vague burden into tasks that can be compared. Dislike is a clue but a poor measure of cost, and starting with a product leaves you with no way to judge whether it helped.
  - id: best-first-candidate
    sectionId: five-gates
    question: A furniture shop has four ideas. Which makes the best first AI project?
    options:
      - Writing the annual business plan from last year's accounts
      - Sending a standard receipt after each of 300 monthly sales
      - Approving or refusing 50 credit applications a month
      - Drafting 60 listings a month from supplier sheets, for staff to check
    correctAnswer: 3
    explanation: The listings are frequent, come from varied material that is already to hand, and can be checked before anyone sees them. The plan is too rare to learn from, receipts need only a rule, and mistakes in credit decisions are serious.
  - id: nobody-can-check
    sectionId: five-gates
    question: Translating safety instructions would save more time than anything else on your list, but nobody in the business reads the language. How should you treat it as a first project?
    options:
      - Choose another task
      - Go ahead, as the saving outweighs one failed gate
      - Go ahead, with a second assistant checking the first
      - Trial it and count the complaints
    correctAnswer: 0
    explanation: Nobody can check the result and a mistake could injure someone, so it fails two gates. A large saving cannot offset either. A second assistant may share the first one's errors, and complaints arrive after the harm is done.
  - id: net-monthly-benefit
    sectionId: put-a-number-on-it
    question: A task takes 20 minutes and happens 60 times a month. With AI, preparing and drafting take 3 minutes, and checking and rewrites average 7. Time costs $30 an hour, and software and upkeep cost $80 a month. What is the net monthly benefit?
    options:
      - $510
      - $430
      - $300
      - $220
    correctAnswer: 3
    explanation: The new method takes 10 minutes and saves 10. Over 60 cases that is 10 hours, worth $300, which leaves $220 after running costs. The higher figures forget the running costs, the checking or both.
  - id: time-is-not-cash
    sectionId: put-a-number-on-it
    question: A new subscription saves a salaried administrator ten hours a month, valued at $300. Her pay, the firm's sales and its other costs are unchanged. What has happened to the firm's cash?
    options:
      - It has risen by $300, less the subscription
      - It is unchanged until the set-up cost is paid back
      - It has fallen by the cost of the subscription
      - It has risen by the full $300
    correctAnswer: 2
    explanation: The firm has gained ten hours and one new bill. The hours may be well worth it, but they turn into cash only if they replace other spending or go into work that earns money.
  - id: count-the-failures
    sectionId: a-trial-that-can-fail
    question: Your trial must average 15 minutes a case or less. Fifteen cases took 10 minutes each. In five more the draft failed, and each took 38 minutes in all. How should you report it?
    options:
      - Missed, at an average of 17 minutes
      - Met, at 10 minutes for usable drafts
      - Missed, at an average of 24 minutes
      - Met, as most cases beat the target
    correctAnswer: 0
    explanation: Every case counts. The total is 150 + 190 = 340 minutes over 20 cases, or 17 each. Reporting 10 hides the failures, while 24 averages the two timings without allowing for how many cases each covers.
  - id: guardrail-broken
    sectionId: a-trial-that-can-fail
    question: You agreed to stop a trial if more than two orders went out with errors. It has beaten its time target easily, but six orders went out wrong. What should you do?
    options:
      - Keep it, since time was the main measure of success
      - Extend it, so that the set-up effort is not wasted
      - Stop, and find out how the errors got past the check
      - Keep it, and reset the error limit to a realistic six
    correctAnswer: 2
    explanation: The guardrail exists so that speed cannot be bought with quality. Some of the time saved may be checking that was skipped. Moving the limit afterwards defeats the test, and effort already spent is no reason to continue.
  - id: scope-grows-midway
    sectionId: the-one-page-brief
    question: Two weeks into a promising four-week trial of drafted replies, a colleague suggests letting the tool issue refunds too. What is the best response?
    options:
      - Add refunds now, while the team is keen
      - Finish as planned, then assess refunds as a separate project
      - Add only small refunds and keep the same targets
      - Switch the trial to refunds, as they may save more
    correctAnswer: 1
    explanation: Refunds carry different risks and must pass the gates for themselves. Good drafts are no evidence that the tool can be trusted with money, and changing the task midway spoils the comparison with your baseline.
