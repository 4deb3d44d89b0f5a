questions:
  - id: stages-in-order
    type: ordering
    after: Small jobs need none of this.
    question: A café owner is using an assistant to help choose between three coffee suppliers. Put the stages in order.
    options:
      - Copy the exact terms from each offer into a table
      - Compare the table with the original offers
      - Work out each yearly cost in a spreadsheet
      - Choose the supplier
      - Draft the acceptance in a new conversation
    explanation: Each stage is the material for the next, so the terms are checked before any sum rests on them. Checking after the sums would mean doing them twice, or trusting a tidy total.
