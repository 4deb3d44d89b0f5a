questions:
  - id: gap-to-points
    type: number
    after: This is a rough method, and the points
    question: A web agency won 16 of the 40 leads that named a budget, and 12 of the 80 that did not. It gives one point for every five percentage points of gap between the two win rates. How many points does naming a budget earn?
    correctNumber: 5
    tolerance: 0
    unit: points
    explanation: The win rates are 40% and 15%, so the gap is 25 and the signal earns 5 points. Comparing the 16 wins with the 12 would hide how many more leads named no budget.
