import { type Answer, type Answers, type ExerciseField, formatAmount } from '@academy/contracts';

/** An answer as a model reads it: its field's label, and its sentences or rows. */
export interface WrittenAnswer {
  label: string;
  passages: string[];
}

const sentences = new Intl.Segmenter('en', { granularity: 'sentence' });

export const toWrittenAnswers = (fields: ExerciseField[], answers: Answers): WrittenAnswer[] =>
  fields.map((field) => ({ label: field.label, passages: toPassages(field, answers[field.id]) }));

function toPassages({ unit, columns = [] }: ExerciseField, answer?: Answer): string[] {
  if (answer === undefined) return [];
  if (typeof answer === 'number') return [formatAmount(answer, unit)];
  if (typeof answer === 'string') {
    return Array.from(sentences.segment(answer), ({ segment }) => segment.trim()).filter(Boolean);
  }
  return answer.map((row) =>
    columns
      .flatMap(({ id, label }) => (row[id] === undefined ? [] : [`${label}: ${row[id]}`]))
      .join('; '),
  );
}
