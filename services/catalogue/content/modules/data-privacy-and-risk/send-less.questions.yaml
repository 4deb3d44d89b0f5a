questions:
  - id: sort-four-documents
    type: matching
    after: A document takes the group of the most sensitive thing
    question: A furniture shop is deciding what may go into an AI tool. Match each document to its group.
    options:
      - The printed catalogue
      - Next year's sales plan
      - A customer's email about a late sofa
      - A rota noting a driver's illness
    matches:
      - Public
      - Internal
      - Personal or confidential
      - Restricted
    explanation: A rota would ordinarily be routine, but a document takes the group of the most sensitive thing in it. One note about someone's health makes the whole page restricted.
