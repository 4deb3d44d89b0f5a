questions:
  - id: search-wording
    after: They want the thing already, so say plainly
    question: Someone searches for "emergency plumber near me". Which advert suits that moment best, if all three are true?
    options:
      - Ever wondered what is going on inside your pipes?
      - Three generations of passion for quality plumbing
      - Local emergency plumber, open now, $90 call-out
    correctAnswer: 2
    explanation: The searcher wants the thing already, so say that you have it, where and at what price. A teasing question belongs in a social feed, where you must first catch someone's eye.
