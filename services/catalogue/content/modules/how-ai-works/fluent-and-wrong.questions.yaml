questions:
  - id: neutral-question
    after: Keep your preference out of the question
    question: You would like to open your shop on Sundays, and want an assistant's honest help in deciding. Which request is best?
    options:
      - Explain why Sunday opening would be good for a shop like mine
      - I think that Sunday opening is a winner. Do you honestly agree?
      - What figures would show whether Sunday opening pays?
    correctAnswer: 2
    explanation: Assistants tend to take your side, so hide your preference and ask what would settle the matter. Adding "honestly" does not help once you have shown which answer you want.
  - id: summary-omits
    after: Omissions are hard to catch because
    question: An assistant's summary of your van insurance says "Tools are covered up to $5,000." You find those very words in the policy. Can you rely on the summary?
    options:
      - Not until you have read the conditions and exceptions
      - Yes, as the words and the figure match the original
      - Yes, if the assistant confirms that it left nothing out
    correctAnswer: 0
    explanation: Matching words show that nothing was invented, but not that nothing was dropped. The next line might say "except when left in the van overnight", and only the original can tell you.
