import type { Reading } from '../../../shared/mentor/current-lesson';
import type { Place } from '../page-kind';
import { QUESTIONS } from '../questions';

export interface Welcome {
  text: string;
  starters: string[];
}

const { next, standing, weakAreas, explain, example, prepare } = QUESTIONS;

const ANYWHERE: Welcome = {
  text: 'Hi! I am your AI mentor. Ask me about using AI in your business, and I will answer from the course and show you where to read more.',
  starters: [next, standing],
};

const WELCOMES: Partial<Record<Place, Welcome>> = {
  dashboard: {
    text: 'Hi! I am your AI mentor. I can plan your next step, or answer a question about your business from the course.',
    starters: [next, standing, 'My customers keep leaving'],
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
    starters: [standing, weakAreas, 'How do I measure the return on AI?'],
  },
};

export function welcomeFor(place: Place, reading: Reading | null): Welcome {
  if (!reading) return WELCOMES[place] ?? ANYWHERE;
  return {
    text: `You are reading "${reading.sectionTitle}" in ${reading.moduleTitle}. Ask me about anything that is unclear.`,
    starters: [explain, example, prepare],
  };
}
