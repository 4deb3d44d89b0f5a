questions:
  - id: a-range-too-narrow
    after: Expect to land outside such a range one time
    question: A caterer's software gives an 80% range for each week's orders. In 20 weeks, orders were above the range five times and below it five times. What should she conclude?
    options:
      - The range is too narrow, so she should allow for bigger misses
      - The range is sound, as the misses fall evenly on both sides
      - The forecast is too low, so she should raise it every week
    correctAnswer: 0
    explanation: An 80% range should be missed in about four weeks out of 20, and this one was missed in ten. Even misses show that the forecast does not lean, which is a separate matter from how far off it can be.
