import type { Criterion, StaffFeedback } from '@academy/api-types';

export type Comments = Pick<StaffFeedback, 'comment' | 'criteria'>;

export const NO_COMMENTS: Comments = { comment: '', criteria: {} };

const listTexts = ({ comment, criteria }: Comments) =>
  [...Object.values(criteria), comment].map((text) => text.trim()).filter(Boolean);

export const hasComments = (comments: Comments) => listTexts(comments).length > 0;

export const isPartOf = (part: Comments, whole: Comments) =>
  listTexts(part).every((text) => listTexts(whole).includes(text));

/** A comment on a criterion that the rubric has lost joins the overall one. */
export function fitToRubric({ comment, criteria }: Comments, rubric: Criterion[]): Comments {
  const isKept = ([id]: [string, string]) => rubric.some((each) => each.id === id);
  const entries = Object.entries(criteria);
  const orphans = entries.filter((entry) => !isKept(entry)).map(([, text]) => text);
  return {
    comment: [comment, ...orphans].filter(Boolean).join('\n\n'),
    criteria: Object.fromEntries(entries.filter(isKept)),
  };
}
