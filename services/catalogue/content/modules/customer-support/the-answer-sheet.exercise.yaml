title: Our answer sheet
estimatedMinutes: 15
brief: |
  Write entries for the factual questions that you answer most often. Work from your sent messages, or from what you would say on the phone. Where you find that you have no settled policy, decide it now. Staff can use the result today, with or without AI.
fields:
  - id: entries
    label: Our standard answers
    type: table
    hint: Two or three to begin with. Put each figure and condition in the answer itself, and end with the next step.
    columns:
      - { id: question, label: Question }
      - { id: answer, label: Answer }
      - { id: pass-on, label: Pass to a person when }
    buildsOn:
      { moduleId: content-and-search, sectionId: start-with-their-questions, fieldId: questions }
  - id: not-offered
    label: What we do not offer
    hint: Things that people ask for, or that a business like yours often has.
  - id: keep-out
    label: What stays off the sheet
    hint: Name the kinds of thing that a customer must never be told. Do not write the secrets themselves here.
  - id: prevent
    label: One question that we will prevent
    hint: What you will change so that people need not ask, who will do it and by when.
  - id: keeper
    label: Where the sheet is kept, and who keeps it true
    hint: One place, one person and the date of the next check.
rubric:
  - id: stands-alone
    criterion: Each entry makes sense by itself, in the customer's words, with every condition beside its promise.
    sectionId: the-answer-sheet
  - id: stops
    criterion: Each entry gives a next step, and says when to pass the question to a person.
    sectionId: the-answer-sheet
  - id: gaps
    criterion: You say what you do not offer, and your entries hold nothing that a customer should not see.
    sectionId: the-answer-sheet
  - id: prevented
    criterion: You name one reason for contact that you will remove, with a person and a date.
    sectionId: read-the-inbox-first
  - id: one-version
    criterion: There is one copy, with one owner and a date for checking it.
    sectionId: the-answer-sheet
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **Our standard answers.**

  | Question | Answer | Pass to a person when |
  | --- | --- | --- |
  | How long will my repair take? When can I collect? | A booked service left by 9am is ready by 5pm, if we have the parts. Other repairs usually take three working days after you agree the estimate. Wait for our text before collecting. | The promised day has passed |
  | Is the repair guaranteed? It has gone wrong again. | Our labour is guaranteed for 60 days from collection, and parts carry the maker's warranty. This is on top of your legal rights. Bring the bike in on any opening day. | Brakes or steering are involved, or anyone was hurt |
  | What does the service plan cover? | The plan costs $180 a year for one bike. It covers two services and the labour on punctures and adjustments. Parts are extra. Join at the counter or online. | They want to cancel, or dispute a charge |

  **What we do not offer.** We do not repair e-bike motors or scooters, hire out bikes or collect from homes.

  **What stays off the sheet.** Trade prices, our margins, door codes and past favours to particular customers.

  **One question that we will prevent.** "Is my bike ready?" makes up about 60 of our 200 routine messages a month. The senior mechanic will switch on the till's collection text by 16 June.

  **Where the sheet is kept, and who keeps it true.** In the shared folder. The owner replaces an entry on the day that a price or policy changes, and next reads the whole sheet on 1 September.
