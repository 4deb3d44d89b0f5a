import type { CurrentLesson } from '../../../shared/mentor/current-lesson';
import type { PageKind } from '../page-kind';
import { QUESTIONS } from '../questions';

export interface Welcome {
  text: string;
  starters: string[];
}

const { next, howAmIDoing, weakAreas, explain, example, prepare } = QUESTIONS;

/** `other` is for every page that has none of its own. */
type Welcomes = Partial<Record<PageKind, Welcome>> & { other: Welcome };

const TOOLS_TEXT =
  'Looking for a tool? Tell me the job that you want done, and I will suggest some from the catalogue.';
const ANALYTICS_TEXT =
  'Want to make sense of your progress? I can tell you how you are doing and what is worth another look.';

export const ABOUT_AI: Welcomes = {
  other: {
    text: 'Hi! I am your AI mentor. Ask me about using AI in your business, and I will answer from the course and show you where to read more.',
    starters: [next, howAmIDoing],
  },
  dashboard: {
    text: 'Hi! I am your AI mentor. I can plan your next step, or answer a question about your business from the course.',
    starters: [next, howAmIDoing, 'My customers keep leaving'],
  },
  courses: {
    text: 'Choosing a module? Tell me what you want to improve in your business, and I will find the lessons that cover it.',
    starters: [next, weakAreas, 'How do I choose my first AI project?'],
  },
  tools: {
    text: TOOLS_TEXT,
    starters: ['Which tool for support e-mails?', 'Which tool for writing content?'],
  },
  analytics: {
    text: ANALYTICS_TEXT,
    starters: [howAmIDoing, weakAreas, 'How do I measure the return on AI?'],
  },
};

export const ABOUT_ANYTHING: Welcomes = {
  other: {
    text: 'Hi! I am your mentor. I can plan your next step, or answer a question from the course and show you where to read more.',
    starters: [next, howAmIDoing],
  },
  courses: {
    text: 'Choosing a module? Tell me what you want to learn, and I will find the lessons that cover it.',
    starters: [next, weakAreas],
  },
  tools: { text: TOOLS_TEXT, starters: [next] },
  analytics: { text: ANALYTICS_TEXT, starters: [howAmIDoing, weakAreas] },
};

export function getWelcome(
  pageKind: PageKind,
  lesson: CurrentLesson | null,
  welcomes: Welcomes,
): Welcome {
  if (!lesson) return welcomes[pageKind] ?? welcomes.other;
  return {
    text: `You are reading "${lesson.sectionTitle}" in ${lesson.moduleTitle}. Ask me about anything that is unclear.`,
    starters: [explain, example, prepare],
  };
}
