questions:
  - id: which-check-catches-it
    type: matching
    after: A failure sends the invoice to a person
    question: A model has read four supplier invoices. Match each fault to the check that would catch it.
    options:
      - Billed for 20 crates, but 15 came
      - 3 × $40 is shown as $210
      - Sent again a week later
      - Dated eleven years ago
    matches:
      - Agrees with our records?
      - Agrees with itself?
      - Is it new?
      - Is it plausible?
    explanation: Each check sees something that the others cannot. The invoice for 20 crates may add up perfectly, and only your own delivery record shows that it is wrong.
