questions:
  - id: a-task-you-can-time
    after: You can count how often it happens
    question: A recruitment agency is listing work that AI might help with. Which of these is a task that it could count and time?
    options:
      - Turn a client's call notes into a job advert
      - Communicate better with our regular clients
      - Keep on top of marketing and social media
    correctAnswer: 0
    explanation: It has something that starts it, material that goes in and a finished thing that comes out. The others are an aim and an area of work, and neither has a moment when it is done.
  - id: hours-a-month
    type: number
    after: Irritation is a poor guide to cost.
    question: A physiotherapist writes 75 exercise sheets a month, and each takes 8 minutes. How many hours a month is that?
    correctNumber: 10
    tolerance: 0
    unit: hours
    explanation: 75 × 8 = 600 minutes, or 10 hours. A job done in small pieces can take more than a working day without anyone noticing.
