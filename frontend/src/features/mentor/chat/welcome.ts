import type { CurrentLesson } from '../../../shared/mentor/current-lesson';
import type { PageKind } from '../page-kind';
import { QUESTIONS } from '../questions';

export interface Welcome {
  text: string;
  starters: string[];
}

const { next, howAmIDoing, weakAreas, explain, example, prepare } = QUESTIONS;

const ANYWHERE: Welcome = {
  text: 'Hi! I am your AI mentor. Ask me about using AI in your business, and I will answer from the course and show you where to read more.',
  starters: [next, howAmIDoing],
};

const WELCOMES: Partial<Record<PageKind, Welcome>> = {
  dashboard: {
    text: 'Hi! I am your AI mentor. I can plan your next step, or answer a question about your business from the course.',
    starters: [next, howAmIDoing, 'My customers keep leaving'],
  },
  courses: {
    text: 'Choosing a module? Tell me what you want to improve in your business, and I will find the lessons that cover it.',
    starters: [next, weakAreas, 'How do I choose my first AI project?'],
  },
  tools: {
    text: 'Looking for a tool? Tell me the job that you want done, and I will suggest some from the catalogue.',
    starters: ['Which tool for support e-mails?', 'Which tool for writing content?'],
  },
  analytics: {
    text: 'Want to make sense of your progress? I can tell you how you are doing and what is worth another look.',
    starters: [howAmIDoing, weakAreas, 'How do I measure the return on AI?'],
  },
};

export function getWelcome(pageKind: PageKind, lesson: CurrentLesson | null): Welcome {
  if (!lesson) return WELCOMES[pageKind] ?? ANYWHERE;
  return {
    text: `You are reading "${lesson.sectionTitle}" in ${lesson.moduleTitle}. Ask me about anything that is unclear.`,
    starters: [explain, example, prepare],
  };
}
