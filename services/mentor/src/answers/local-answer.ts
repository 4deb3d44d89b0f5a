import type { ChatAnswer } from '@academy/contracts';

export interface LessonRef {
  moduleId: string;
  sectionId: string;
}

/** What the conversation is about, so that "tell me more" has a meaning. */
export interface Thread {
  /** The words that were searched for. */
  subject: string;
  lessons: LessonRef[];
  /** The passages that have been quoted, by their keys. */
  quoted: string[];
  /** The section that the learner was on. Once they have turned the page, that is the subject. */
  page: string | null;
}

/** An answer that needs no model. */
export interface LocalAnswer extends Pick<
  ChatAnswer,
  'message' | 'suggestions' | 'citations' | 'tools' | 'source' | 'contextType'
> {
  /** What a model may write it anew from. With nothing here, no model is asked. */
  groundingTexts: string[];
  /** The lessons that those texts come from. A model's answer cites no others. */
  groundedLessons: LessonRef[];
  thread: Thread | null;
  isGap: boolean;
}

export const createAnswer = (
  parts: Partial<LocalAnswer> & Pick<LocalAnswer, 'message' | 'source'>,
): LocalAnswer => ({
  suggestions: [],
  citations: [],
  tools: [],
  contextType: parts.source === 'records' ? 'guidance' : 'question',
  groundingTexts: [],
  groundedLessons: [],
  thread: null,
  isGap: false,
  ...parts,
});

/** Questions that the mentor offers. A test checks that it understands each. */
export const SUGGESTIONS = {
  next: 'What should I do next?',
  progress: 'How am I doing?',
  weaknesses: 'What are my weak areas?',
  explain: 'Explain this section',
  example: 'Give me an example',
  more: 'Tell me more',
  missed: 'Why did I miss that question?',
  quiz: 'Help me prepare for the quiz',
};
