import { describeExercise } from './describe-exercise';
import { describeAnswers } from './describe-question';
import type { Draft, DraftSection } from './draft';
import type { DraftQuestion } from './draft-question';
import { isReordered } from './merge';
import { FIELD_NAMES, MODULE_FIELDS, readField, type FieldName } from './module-fields';

export interface Change {
  label: string;
  before: string;
  after: string;
}

/** What differs between two states of a module, each part as text that a person can compare. */
export function listChanges(before: Draft, after: Draft): Change[] {
  const details = FIELD_NAMES.map((name) => ({
    label: MODULE_FIELDS[name].label,
    before: fieldText(before, name),
    after: fieldText(after, name),
  }));
  const sections = [...after.sections, ...before.sections];
  const findSection = (draft: Draft, id: string) => draft.sections.find((each) => each.id === id);

  return [
    ...details,
    ...itemChanges('Section', [before.sections, after.sections], ({ title }) => title, sectionText),
    ...[...new Set(sections.map(({ id }) => id))].flatMap((id) =>
      practiceChanges(findSection(before, id), findSection(after, id)),
    ),
    ...itemChanges(
      'Question',
      [before.questions, after.questions],
      ({ question }) => question,
      (question) => questionText(question, sections),
    ),
  ].filter((change) => change.before !== change.after);
}

function fieldText(draft: Draft, name: FieldName): string {
  const { field, value } = readField(draft, name);
  if (field.format) return field.format(value);
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return Array.isArray(value) ? value.join('\n') : String(value ?? '');
}

function itemChanges<Item extends { id: string }>(
  noun: string,
  [before, after]: [Item[], Item[]],
  getName: (item: Item) => string,
  getText: (item: Item) => string,
): Change[] {
  const changes: Change[] = [];
  for (const item of after) {
    const old = before.find(({ id }) => id === item.id);
    changes.push({
      label: `${old ? noun : `${noun} added`}: ${getName(item)}`,
      before: old ? getText(old) : '',
      after: getText(item),
    });
  }
  for (const item of before) {
    if (after.some(({ id }) => id === item.id)) continue;
    changes.push({ label: `${noun} removed: ${getName(item)}`, before: getText(item), after: '' });
  }
  if (isReordered(before, after)) {
    changes.push({
      label: `${noun} order`,
      before: before.map(getName).join('\n'),
      after: after.map(getName).join('\n'),
    });
  }
  return changes;
}

const lines = (...texts: (string | undefined)[]) => texts.filter(Boolean).join('\n');

const sectionText = ({ title, estimatedMinutes, keywords, content }: DraftSection) =>
  lines(`${title} (${estimatedMinutes} min)`, keywords && `Keywords: ${keywords}`, content);

function questionText(question: DraftQuestion, sections: DraftSection[]): string {
  const { explanation, sectionId, after } = question;
  const taughtIn = sections.find(({ id }) => id === sectionId)?.title;
  return lines(
    question.question,
    ...describeAnswers(question),
    explanation && `Explanation: ${explanation}`,
    taughtIn && `Taught in: ${taughtIn}`,
    after && `After: ${after}`,
  );
}

const exerciseText = (section?: DraftSection) =>
  section?.exercise ? lines(...describeExercise(section.exercise)) : '';

/** The exercise and the quick questions of one section, which either state may lack. */
function practiceChanges(before?: DraftSection, after?: DraftSection): Change[] {
  const exercise = after?.exercise ?? before?.exercise;
  return [
    {
      label: `Exercise: ${exercise?.title}`,
      before: exerciseText(before),
      after: exerciseText(after),
    },
    ...itemChanges(
      'Quick question',
      [before?.quickQuestions ?? [], after?.quickQuestions ?? []],
      ({ question }) => question,
      (question) => questionText(question, []),
    ),
  ];
}
