questions:
  - id: reply-for-next-reader
    after: He can publish that only if he really has
    question: A review says that a removal van came two hours late. It did, because the previous job overran, and the firm has changed nothing since. Which public reply is best?
    options:
      - We're sorry. We have changed our scheduling so that it cannot happen again.
      - We're sorry that you waited. An earlier job overran. Please ring the owner.
      - We're sorry, but you had not finished packing at your new flat anyway.
    correctAnswer: 1
    explanation: It is calm and true, and offers a way to talk. Announcing a change sounds better but is false, and blaming the customer shows the next reader how the firm behaves in a dispute.
