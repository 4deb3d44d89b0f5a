questions:
  - id: sort-the-four-parts
    type: matching
    after: Say what the draft must be tested against
    question: A decorator is writing a prompt about a delayed job. Match each line to its part of the prompt.
    options:
      - Help the client to plan around the new date
      - The plaster needs five more days to dry
      - A text of under 50 words, date first
      - List separately anything that you assumed
    matches:
      - Job
      - Facts
      - Shape
      - Check
    explanation: The job is the result for the reader, the facts are what happened, and the shape describes the finished thing. The check shows you where to look before sending.
