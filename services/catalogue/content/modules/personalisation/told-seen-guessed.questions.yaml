questions:
  - id: grade-the-fact
    type: matching
    after: What people tell you is usually the best evidence
    question: A coffee roaster holds three facts about a customer. Match each to the boldest use that it safely allows.
    options:
      - She ticked "I drink decaf"
      - She bought the same beans four times
      - Similar customers tend to buy grinders
    matches:
      - Say "Because you drink decaf"
      - Offer a "Buy again" button
      - Move grinders up the page
    explanation: What she told you can be said back to her, and what you saw can earn a shortcut. A guess should only nudge the order of things, where being wrong costs little.
