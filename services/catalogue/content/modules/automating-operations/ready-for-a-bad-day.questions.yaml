questions:
  - id: stopped-halfway
    after: Give each request a unique reference
    question: A course provider's automation takes a payment, reserves a seat and emails a ticket. One run fails after the seat is reserved. What should happen next?
    options:
      - It finds the booking by its reference and sends only the ticket
      - It runs the request again from the start, under a new reference
      - It marks the request as finished, as the payment and seat are safe
    correctAnswer: 0
    explanation: A half-finished case needs finishing from where it stopped. Starting again under a new reference would charge the customer twice, and closing the case leaves them with no ticket.
