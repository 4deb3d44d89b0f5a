title: How we sound
estimatedMinutes: 12
brief: |
  Open three messages that you were pleased to send, and turn their habits into rules. Use the first prompt above, or do it by eye. With no messages to hand, write down what you would say aloud to a customer whose order is late. The result is a guide for any prompt, and for any new colleague.
fields:
  - id: reader
    label: Who we are writing for
    hint: 'One typical reader: what they know, what worries them and where they read it.'
  - id: voice
    label: Our rules for writing
    hint: Four to six, one to a line. Cover how you open, give bad news and close. Say what to do, and leave out words such as "friendly".
  - id: sample
    label: A message that sounds like us, for style only
    hint: Two to four sentences of your own. Replace names, prices and dates with blanks such as [price], so that they cannot leak into a draft.
  - id: swaps
    label: Words that we swap
    type: table
    hint: Two or three stiff or technical phrases, and what you would say face to face.
    columns:
      - { id: avoid, label: Instead of }
      - { id: use, label: We say }
    optional: true
  - id: use
    label: Where we use this guide, and who keeps it
    hint: The first prompt or message that gets it, by when, and who keeps it up to date.
rubric:
  - id: reader
    criterion: You describe one reader well enough to guide the choice of words.
    sectionId: show-your-voice
  - id: checkable
    criterion: Each rule could be checked against a draft, and most say what to do.
    sectionId: show-your-voice
  - id: bad-news
    criterion: Your rules cover how you open, how you give bad news and how you close.
    sectionId: show-your-voice
  - id: no-leaks
    criterion: Your sample follows your rules, and holds no real name, price, date or offer.
    sectionId: show-your-voice
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **Who we are writing for.** Someone who rides to work and does not know the names of the parts. They read on a phone, and worry about being sold work that they do not need.

  **Our rules for writing.**

  - Give the price or the answer in the first sentence.
  - Say what a part does the first time that we name it.
  - Keep sentences under 20 words, because people read us on a phone.
  - Follow bad news with the cheapest safe choice.
  - Say so when a job can wait.
  - End with one question or one next step.

  **A message that sounds like us, for style only.**

  > Your bike will be ready on [day], for [price]. The pads that grip the wheel are worn out, I'm afraid, but our basic ones will do the job. The tyres can wait until [month]. Shall we go ahead?

  **Words that we swap.**

  | Instead of | We say |
  | --- | --- |
  | Drivetrain | Chain and gears |
  | We regret to advise | I'm afraid |
  | At your earliest convenience | By Friday, or whichever day we mean |

  **Where we use this guide, and who keeps it.** The senior mechanic adds it to the estimate prompt by 24 February. The owner keeps the guide, and gives it to anyone who answers the shop's email.
