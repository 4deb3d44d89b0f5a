questions:
  - id: share-of-the-work
    type: number
    after: Notice also that the two simplest kinds
    question: A hotel gets 200 simple questions a month that take 2 minutes each, and 100 harder ones that take 16 minutes each. A chatbot could answer all the simple ones. What percentage of the time would that save?
    correctNumber: 20
    tolerance: 0
    unit: '%'
    explanation: The simple ones take 400 minutes out of 2,000, which is 20%. They are two-thirds of the messages, so a count of messages flatters the chatbot.
