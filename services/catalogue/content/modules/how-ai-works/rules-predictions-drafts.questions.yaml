questions:
  - id: three-steps-one-product
    type: matching
    after: Real products often combine all three.
    question: A hotel's booking software does three things. Match each to the kind of machine behind it.
    options:
      - Adds $20 to every Saturday night
      - Marks a guest as likely to cancel
      - Writes a fresh welcome note for each guest
    matches:
      - A rule
      - A prediction
      - Generative AI
    explanation: The surcharge follows an exact instruction, the cancellation label comes from patterns in past bookings, and the note is new text. They come in one product, but each fails in its own way.
