questions:
  - id: waves-in-order
    type: ordering
    after: On day 90, the owner redoes the return
    question: A dental group has had a good trial of AI-drafted reminders at one of its five practices. Put the rest of the roll-out in order.
    options:
      - A newcomer does the job from a one-page guide
      - One typical practice starts, and passes its test
      - The others start, as fast as help allows
      - The old templates and duplicate logs are retired
    explanation: Each stage finds faults while they are still cheap to mend. The old way goes last, because until every practice has passed it is the way back.
