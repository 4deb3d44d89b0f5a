questions:
  - id: hands-over-everything
    after: Confirm those expected answers yourself, and mix in
    question: A chatbot is rehearsed with seven awkward customers. It passes every one to staff, and reveals and promises nothing. What should the owner test next?
    options:
      - The same seven again, in ruder words
      - Everyday questions that it ought to answer
      - Nothing, as it has made no serious mistake
    correctAnswer: 1
    explanation: A tool that hands over everything is safe and saves no work. Only ordinary questions will show whether it is any use, and more awkward ones will not.
