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
  'I am not sure that the course answers that. These sections come nearest, and each opens at the passage that may help.',
);

export const noSuchTool = (catalogueLink: string) =>
  gap(`The course's ${catalogueLink} does not cover that job, as far as I can find. ${NOTED}`);
