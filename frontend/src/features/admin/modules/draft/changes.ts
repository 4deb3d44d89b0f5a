import type { Question } from '@academy/api-types';
import type { Draft, DraftSection } from './draft';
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

  return [
    ...details,
    ...itemChanges('Section', [before.sections, after.sections], ({ title }) => title, sectionText),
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
