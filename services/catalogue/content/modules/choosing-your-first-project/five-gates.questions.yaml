questions:
  - id: narrow-the-task
    after: The half hour on her list was all spent
    question: A caterer wants AI to answer event enquiries and confirm the bookings. One double booking could ruin a wedding. Which version would make a safe first project?
    options:
      - AI confirms the bookings, but only for smaller events
      - AI confirms the bookings, and she reviews them monthly
      - AI drafts the reply, and she checks the diary and sends it
    correctAnswer: 2
    explanation: This keeps the saving on writing and leaves the risky step with her. With smaller events or a monthly review, a mistake still reaches a customer before anyone sees it.
