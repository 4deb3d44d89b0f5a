import {
  type Answer,
  type Answers,
  type ExerciseField,
  type FieldErrors,
  invalid,
  MAX_ANSWER_CHARACTERS,
  MAX_ANSWER_NUMBER,
  MAX_ANSWER_ROWS,
  MAX_CELL_CHARACTERS,
  normalizeAnswer,
} from '@academy/contracts';
import { isObject } from 'class-validator';

/** Of all the answers to one exercise, as JSON. */
const MAX_WORK_CHARACTERS = 100_000;
const MAX_REPORTED_FIELDS = 20;

/** The stored answers with the sent ones in their places. If any is wrong, nothing changes. */
export function mergeAnswers(
  stored: Answers,
  sent: Record<string, Answer | null>,
  fields: ExerciseField[],
): Answers {
  const merged = new Map(Object.entries(stored));
  const problems: [path: string, problem: string][] = [];

  for (const [id, value] of Object.entries(sent)) {
    const field = fields.find((each) => each.id === id);
    const problem = field ? findProblem(field, value) : 'Is not a field of this exercise';
    if (problem) {
      problems.push([`answers.${id.slice(0, 64)}`, problem]);
      continue;
    }
    const answer = normalizeAnswer(value);
    if (answer === null) merged.delete(id);
    else merged.set(id, answer);
  }
  if (problems.length > 0)
    throw invalid(Object.fromEntries(problems.slice(0, MAX_REPORTED_FIELDS)));

  const answers = Object.fromEntries(merged);
  if (JSON.stringify(answers).length > MAX_WORK_CHARACTERS) {
    throw invalid({ answers: `Must come to at most ${MAX_WORK_CHARACTERS} characters` });
  }
  return answers;
}

/** An answer that was given before its field was changed may no longer fit it. */
export function requireComplete(answers: Answers, fields: ExerciseField[]): void {
  const problems: FieldErrors = {};
  for (const field of fields.filter(({ optional }) => !optional)) {
    const answer = answers[field.id];
    const problem = answer === undefined ? 'Is required' : findProblem(field, answer);
    if (problem) problems[`answers.${field.id}`] = problem;
  }
  if (Object.keys(problems).length > 0) throw invalid(problems);
}

function findProblem(field: ExerciseField, value: unknown): string | undefined {
  if (value === null || value === '') return undefined;
  switch (field.type) {
    case 'text':
      return findTextProblem(value, MAX_ANSWER_CHARACTERS);
    case 'number':
      return findNumberProblem(value);
    case 'choice':
      return field.options?.some((option) => option === value)
        ? undefined
        : 'Must be one of the options';
    case 'table':
      return findTableProblem(field, value);
  }
}

function findTextProblem(value: unknown, max: number): string | undefined {
  if (typeof value !== 'string') return 'Must be a text';
  return value.length > max ? `Must be at most ${max} characters` : undefined;
}

function findNumberProblem(value: unknown): string | undefined {
  if (typeof value !== 'number') return 'Must be a number';
  return Math.abs(value) > MAX_ANSWER_NUMBER ? `Must be at most ${MAX_ANSWER_NUMBER}` : undefined;
}

function findTableProblem({ columns = [] }: ExerciseField, rows: unknown): string | undefined {
  if (!Array.isArray(rows) || !rows.every(isObject)) return 'Must be a list of rows';
  if (rows.length > MAX_ANSWER_ROWS) return `Must have at most ${MAX_ANSWER_ROWS} rows`;

  for (const [index, row] of rows.entries()) {
    for (const [id, cell] of Object.entries(row)) {
      const column = columns.find((each) => each.id === id);
      if (!column) return `Row ${index + 1} has a column that the table lacks`;
      const problem =
        column.type === 'number' && cell !== ''
          ? findNumberProblem(cell)
          : findTextProblem(cell, MAX_CELL_CHARACTERS);
      if (problem) return `Row ${index + 1}, ${column.label}: ${problem}`;
    }
  }
  return undefined;
}
