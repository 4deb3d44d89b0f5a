questions:
  - id: claims-to-trace
    type: multiple
    after: Whatever drafted them, these become her claims
    question: 'A gardener told an assistant only this: "I cut hedges, usually in half a day, and I take the clippings away." Which lines of its draft must he cut or correct? Choose all that apply.'
    options:
      - Every hedge is finished in half a day
      - We take the clippings away with us
      - Nine out of ten customers book again
      - Most hedges take about half a day
    correctAnswers:
      - 0
      - 2
    explanation: The promise about every hedge has lost his "usually", and the figure for repeat bookings came from nowhere. The other two say only what he said.
