import type { ModuleInput } from '@academy/contracts';

export const section = (id: string) => ({
  id,
  title: `About ${id}`,
  content: `The text of ${id}.`,
  estimatedMinutes: 2,
});

const question = (id: string) => ({
  id,
  question: `Which is right about ${id}?`,
  options: ['The right one', 'The wrong one'],
  correctAnswer: 0,
  explanation: `The reason for ${id}.`,
  sectionId: id,
});

export const SMALL_MODULE: ModuleInput = {
  title: 'A Small Module',
  preview: true,
  content: { sections: [section('rules'), section('drafts')] },
  quiz: {
    passingScore: 70,
    timeLimit: 15,
    shuffleOptions: false,
    questions: [question('rules'), question('drafts')],
  },
};
