questions:
  - id: what-comes-off-the-margin
    type: multiple
    after: take off everything that rises with each order
    question: A dog groomer is working out her gross margin for a lifetime-value sum. Which costs should come off the price of a groom? Choose all that apply.
    options:
      - Shampoo and other supplies
      - A share of the salon's rent
      - The hour of an assistant's time that it takes
      - The fee on the card payment
      - The advert that first brought the customer
    correctAnswers:
      - 0
      - 2
      - 3
    explanation: Supplies, working time and card fees rise with every groom. The rent does not, and the advert is an acquisition cost, which comes off once and not at every visit.
