questions:
  - id: crowded-desk
    after: When an assistant begins to forget what you agreed
    question: Two hours into one conversation about a new menu, an assistant starts suggesting dishes that break the budget you gave it at the start. What is the likeliest reason?
    options:
      - Your later messages have retrained the model
      - The early detail is lost in a very long conversation
      - Its training ended before you had set your budget
    correctAnswer: 1
    explanation: The budget was in the conversation, where early details can be overlooked as it grows, so start afresh with a short summary. Chatting does not retrain a model, and the budget never came from its training.
