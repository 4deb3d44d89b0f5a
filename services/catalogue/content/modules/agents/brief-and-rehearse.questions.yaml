questions:
  - id: count-the-passes
    type: number
    after: Run each case three times
    question: You rehearse an agent on 20 past cases, three times each. Thirteen cases come out right on all three runs, five on two runs and two on one run. How many cases should you count as passed?
    correctNumber: 13
    tolerance: 0
    unit: cases
    explanation: A case passes only if every run does. Counting runs gives a kinder 51 out of 60, but in real use each case gets one run, and seven of these cannot be relied on.
