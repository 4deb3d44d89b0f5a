import { createAnswer, SUGGESTIONS } from './local-answer';

const gap = (opening: string) =>
  createAnswer({
    message: `${opening} Other words may find it. I have noted the question for the people who write the course.`,
    source: 'none',
    suggestions: [SUGGESTIONS.next],
    isGap: true,
  });

export const NOT_COVERED = gap(
  'The course does not cover that, as far as I can find, and I would rather not guess.',
);

export const noSuchTool = (catalogueLink: string) =>
  gap(`The course's ${catalogueLink} does not cover that job, as far as I can find.`);
