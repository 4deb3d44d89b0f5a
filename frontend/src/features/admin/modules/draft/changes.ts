import type { Question } from '@academy/contracts';
import type { Draft, DraftSection } from './draft';
import { GOAL_LABELS, LABELS } from './module-fields';
import { isReordered } from './merge';

export interface Change {
  label: string;
  before: string;
  after: string;
}

/** What differs between two states of a module, each part as text that a person can compare. */
export function changesBetween(before: Draft, after: Draft): Change[] {
  const details = (Object.keys(LABELS) as (keyof typeof LABELS)[]).map((field) => ({
    label: LABELS[field],
    before: detailText(before, field),
    after: detailText(after, field),
  }));
  const sections = [...after.sections, ...before.sections];

  return [
    ...details,
    ...listChanges('Section', [before.sections, after.sections], ({ title }) => title, sectionText),
    ...listChanges(
      'Question',
      [before.questions, after.questions],
      ({ question }) => question,
      (question) => questionText(question, sections),
    ),
  ].filter((change) => change.before !== change.after);
}

function detailText(draft: Draft, field: keyof typeof LABELS): string {
  if (field === 'goals') return draft.goals.map((goal) => GOAL_LABELS[goal]).join('\n');
  const value = draft[field];
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return Array.isArray(value) ? value.join('\n') : String(value ?? '');
}

function listChanges<Item extends { id: string }>(
  noun: string,
  [before, after]: [Item[], Item[]],
  nameOf: (item: Item) => string,
  textOf: (item: Item) => string,
): Change[] {
  const isNew = (item: Item, others: Item[]) => !others.some(({ id }) => id === item.id);
  const names = (items: Item[]) => items.map(nameOf).join('\n');

  return [
    ...after.map((item) => {
      const old = before.find(({ id }) => id === item.id);
      const label = `${noun}${old ? '' : ' added'}: ${nameOf(item)}`;
      return { label, before: old ? textOf(old) : '', after: textOf(item) };
    }),
    ...before
      .filter((item) => isNew(item, after))
      .map((item) => ({
        label: `${noun} removed: ${nameOf(item)}`,
        before: textOf(item),
        after: '',
      })),
    ...(isReordered(before, after)
      ? [{ label: `${noun} order`, before: names(before), after: names(after) }]
      : []),
  ];
}

const lines = (...texts: (string | undefined)[]) => texts.filter(Boolean).join('\n');

const sectionText = ({ title, estimatedMinutes, keywords, content }: DraftSection) =>
  lines(`${title} (${estimatedMinutes} min)`, keywords && `Keywords: ${keywords}`, content);

function questionText(question: Question, sections: DraftSection[]): string {
  const { options, correctAnswer, explanation, sectionId } = question;
  const taughtIn = sections.find(({ id }) => id === sectionId)?.title;
  return lines(
    question.question,
    ...options.map((option, index) => `${index + 1}. ${option}`),
    `Correct answer: ${correctAnswer + 1}`,
    explanation && `Explanation: ${explanation}`,
    taughtIn && `Taught in: ${taughtIn}`,
  );
}
