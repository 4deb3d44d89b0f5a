/** Questions that the server answers from the learner's records or the section on show. */
export const QUESTIONS = {
  next: 'What should I do next?',
  howAmIDoing: 'How am I doing?',
  weakAreas: 'What are my weak areas?',
  explain: 'Explain this section',
  example: 'Give me an example',
  prepare: 'Help me prepare for the quiz',
};
