import { createAnswer, SUGGESTIONS } from './local-answer';

const gap = (message: string) =>
  createAnswer({ message, source: 'none', suggestions: [SUGGESTIONS.next], isGap: true });

const NOTED =
  'Other words may find it. I have noted the question for the people who write the course.';

export const NOT_COVERED = gap(
  `The course does not cover that, as far as I can find, and I would rather not guess. ${NOTED}`,
);

/** Its citations are the sections. */
export const UNSURE = gap(
  'I am not sure that the course covers that, so I would rather not guess. These sections come nearest. With a few more words, I may do better.',
);

export const noSuchTool = (catalogueLink: string) =>
  gap(`The course's ${catalogueLink} does not cover that job, as far as I can find. ${NOTED}`);
