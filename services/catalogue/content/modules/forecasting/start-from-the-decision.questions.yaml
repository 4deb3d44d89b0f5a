questions:
  - id: how-far-ahead
    type: number
    after: It is set by how long you must live with
    question: A tea shop orders from its importer every two weeks, and each order takes six weeks to arrive. How many weeks ahead must it forecast when it places today's order?
    correctNumber: 8
    tolerance: 0
    unit: weeks
    explanation: Today's order arrives in six weeks and must last until the next one comes, two weeks later. A six-week forecast would stop on the day that the tea went on sale.
