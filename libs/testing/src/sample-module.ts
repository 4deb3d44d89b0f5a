import type { ModuleInput } from '@academy/contracts';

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
