questions:
  - id: three-figures-to-a-total
    type: number
    after: Each column boils down to three figures
    question: A product costs $2,000 to set up and $100 a month. Each of your 200 cases a month costs $0.20 in usage and takes one minute to check, at $30 an hour. What is the total cost over 36 months?
    correctNumber: 10640
    tolerance: 0
    unit: $
    explanation: A case costs $0.20 + $0.50, so a month costs $100 + $140, and $2,000 + 36 × $240 is $10,640. Leaving out the checking would hide $3,600 of it.
  - id: already-spent
    after: Run it at half and double your volume
    question: A wholesaler has paid $15,000 towards a custom system. Finishing it and running it for three years will cost $26,000 more. A new product does the same job for $19,000 over those years. Which figures should it compare?
    options:
      - $26,000 for the system against $19,000 for the product
      - $26,000 for the system against $34,000 for the product
      - $41,000 for the system against $19,000 for the product
    correctAnswer: 0
    explanation: The $15,000 has gone whichever it chooses, so it belongs on neither side, and the product is $7,000 cheaper. Adding it to the product as money wasted is how firms talk themselves into finishing.
