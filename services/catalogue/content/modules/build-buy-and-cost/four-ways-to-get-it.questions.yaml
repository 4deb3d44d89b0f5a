questions:
  - id: name-the-route
    type: matching
    after: A developer writes software to your requirements.
    question: A lettings firm has four ways to get inspection reports drafted. Match each to its route.
    options:
      - Use a feature in its property software
      - Subscribe to an inspection app
      - Join a form, a model and a spreadsheet
      - Pay a developer for its own app
    matches:
      - Switch it on
      - Buy
      - Assemble
      - Build
    explanation: The route tells you who mends it. With a feature or a subscription that is the supplier, while the joins of an assembled system and the whole of a built one are the firm's to look after.
