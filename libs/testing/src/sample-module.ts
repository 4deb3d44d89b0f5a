import type { ModuleInput, QuestionInput } from '@academy/contracts';

export const sampleSection = (id: string) => ({
  id,
  title: `Section ${id.toUpperCase()}`,
  content: `Lesson text of ${id}.`,
  estimatedMinutes: 5,
});

export const sampleSections = (...ids: string[]) => ({ sections: ids.map(sampleSection) });

export const SAMPLE_OPTIONS = ['North', 'East', 'South', 'West'];

/**
 * Question `qN` has option N modulo 4 right, so `q1` has option 1. Each is taught by section `a`.
 * It is not shuffled, so that a test can answer by number.
 */
export const sampleQuiz = (count = 4) => ({
  passingScore: 70,
  timeLimit: 15,
  shuffleOptions: false,
  questions: Array.from({ length: count }, (_, index) => ({
    id: `q${index}`,
    question: `Question ${index}?`,
    options: [...SAMPLE_OPTIONS],
    correctAnswer: index % 4,
    explanation: `Secret explanation ${index}.`,
    sectionId: 'a',
  })),
});

export const shuffledQuiz = (count = 4) => ({ ...sampleQuiz(count), shuffleOptions: true });

/** A free module with the sections `a` to `d`, and a quiz of four questions. */
export const sampleModule = (changes: ModuleInput = {}): ModuleInput => ({
  title: 'Sample module',
  preview: true,
  content: sampleSections('a', 'b', 'c', 'd'),
  quiz: sampleQuiz(),
  ...changes,
});

/** One question of each type but the usual one, with the type as its id. */
export const questionsOfEachType = (): QuestionInput[] => [
  {
    id: 'multiple',
    type: 'multiple',
    question: 'Which are fixed costs?',
    options: ['Rent', 'Flour', 'Insurance'],
    correctAnswers: [0, 2],
    explanation: 'Secret explanation of costs.',
  },
  {
    id: 'number',
    type: 'number',
    question: 'How long does it take?',
    correctNumber: 7.4,
    tolerance: 0.1,
    unit: 'hours',
    explanation: 'Secret explanation of hours.',
  },
  {
    id: 'text',
    type: 'text',
    question: 'Where do they meet?',
    acceptedAnswers: ['Café Łódź', 'the café'],
    explanation: 'Secret explanation of places.',
  },
  {
    id: 'ordering',
    type: 'ordering',
    question: 'What comes when?',
    options: ['Quote', 'Work', 'Invoice'],
    explanation: 'Secret explanation of steps.',
  },
  {
    id: 'matching',
    type: 'matching',
    question: 'Who uses what?',
    options: ['Baker', 'Tailor', 'Smith'],
    matches: ['Oven', 'Needle', 'Anvil'],
    explanation: 'Secret explanation of tools.',
  },
];
