import type { AnswerKey } from '@academy/contracts';
import { encodingProblem, type Table } from '@academy/platform';
import type { ParsedEntry } from './parsed-entry';
import { RowError, SkippedQuestionError } from './question-import.errors';
import { explanationField, NUMBERED_ANSWER_HEADINGS, optionField } from './sheet-headings';
import { findPlaces, PLACES, type NumberMeaning, type Options } from './sheet-marks';
import { readNumberCell } from './sheet-number';
import { readType } from './sheet-types';

type Row = Table<string>['rows'][number];
type Cells = Row['cells'];

/** With the explanation of the right options, which stands in for the question's own. */
type Key = AnswerKey & { explanation?: string };

const given = (some: Options) => some.filter((option) => option !== undefined);
const listOptions = (cells: Cells): Options => PLACES.map((place) => cells[optionField(place)]);

function requireAnswer({ answer }: Cells): string {
  if (answer === undefined) throw new RowError('The answer is missing.');
  return answer;
}

function readChoice(cells: Cells, numbers: NumberMeaning, isMultiple: boolean): Key {
  const written = listOptions(cells);
  const isTrueOrFalse = !written.some(Boolean) && /^(true|false)$/i.test(cells.answer ?? '');
  const options = isTrueOrFalse ? ['True', 'False'] : written;
  if (!options.some(Boolean)) {
    throw new SkippedQuestionError(
      'This has no options. If its answer is typed, give it the Type "number" or "text".',
    );
  }

  const places = findPlaces(requireAnswer(cells), options, numbers, isMultiple).sort(
    (a, b) => a - b,
  );
  const indexes = places.map((place) => given(options.slice(0, place)).length);
  const explanation = given(places.map((place) => cells[explanationField(place)])).join('\n');
  return isMultiple || indexes.length > 1
    ? { type: 'multiple', options: given(options), correctAnswers: indexes, explanation }
    : { options: given(options), correctAnswer: indexes[0] ?? 0, explanation };
}

function readNumber(cells: Cells): Key {
  const [, answer = requireAnswer(cells), margin = cells.tolerance ?? '0'] =
    /^(.*?)(?:±|\+\/?-)(.*)$/s.exec(requireAnswer(cells)) ?? [];
  const correct = readNumberCell(answer, 'answer');
  const tolerance = readNumberCell(margin, 'tolerance');
  const unit = cells.unit ?? correct.unit ?? (tolerance.unit === '%' ? undefined : tolerance.unit);
  if (tolerance.unit === '%' && unit !== '%') {
    throw new RowError('Give the tolerance as an amount, and not as a percentage of the answer.');
  }
  return {
    type: 'number',
    correctNumber: correct.value,
    tolerance: tolerance.value,
    ...(unit && { unit }),
  };
}

function readText(cells: Cells, numbers: NumberMeaning): Key {
  const options = listOptions(cells);
  const acceptedAnswers = options.some(Boolean)
    ? pickOptions(cells, numbers)
    : requireAnswer(cells)
        .split(/[|\n]/)
        .map((text) => text.trim())
        .filter(Boolean);
  return { type: 'text', acceptedAnswers };
}

/** Those that the answer names, in its order, or all of them if there is no answer. */
function pickOptions(cells: Cells, numbers: NumberMeaning): string[] {
  const options = listOptions(cells);
  if (cells.answer === undefined) return given(options);
  return given(findPlaces(cells.answer, options, numbers, true).map((place) => options[place]));
}

function readOrdering(cells: Cells, numbers: NumberMeaning): Key {
  const options = pickOptions(cells, numbers);
  if (options.length < given(listOptions(cells)).length) {
    throw new RowError('The answer must name every option, or be empty if they are in order.');
  }
  return { type: 'ordering', options };
}

function readMatching(cells: Cells): Key {
  const pairs = given(listOptions(cells)).map((pair, index) => {
    const [, option, match] = /^(.*?)(?:->|→)(.*)$/s.exec(pair) ?? [];
    if (option === undefined || match === undefined) {
      throw new RowError(`Option ${index + 1} must be a pair, such as "Rent -> Fixed cost".`);
    }
    return { option: option.trim(), match: match.trim() };
  });
  return {
    type: 'matching',
    options: pairs.map(({ option }) => option),
    matches: pairs.map(({ match }) => match),
  };
}

function readKey(cells: Cells, numbers: NumberMeaning): Key {
  const type = readType(cells.type);
  switch (type) {
    case 'number':
      return readNumber(cells);
    case 'text':
      return readText(cells, numbers);
    case 'ordering':
      return readOrdering(cells, numbers);
    case 'matching':
      return readMatching(cells);
    default:
      return readChoice(cells, numbers, type === 'multiple');
  }
}

function parseQuestion({ line, cells }: Row, numbers: NumberMeaning): ParsedEntry {
  const { question = '' } = cells;
  const unreadable = encodingProblem(given(Object.values(cells)));
  if (unreadable) return { line, problem: unreadable };

  try {
    const key = readKey(cells, numbers);
    const explanation = cells.explanation ?? key.explanation ?? '';
    return { line, question: { question, ...key, explanation } };
  } catch (error) {
    if (error instanceof RowError) return { line, problem: error.message };
    if (error instanceof SkippedQuestionError) return { line, skipped: error.message };
    throw error;
  }
}

function detectNumberMeaning({ headings }: Table<string>): NumberMeaning {
  const firstOption = headings[optionField(0)] ?? '';
  // Beside lettered columns, nothing says whether a number counts from 0 or from 1.
  if (/(^|[^a-z]|option|choice|answer)a\W*$/i.test(firstOption)) return 'text';
  return NUMBERED_ANSWER_HEADINGS.lookUp(headings.answer ?? '') ? 'place' : 'either';
}

export function parseQuestions(table: Table<string>): ParsedEntry[] {
  const numbers = detectNumberMeaning(table);
  return [
    ...table.problems.map(({ line, message }) => ({ line, problem: message })),
    ...table.skipped.map(({ line, message }) => ({ line, skipped: message })),
    ...table.rows.map((row) => parseQuestion(row, numbers)),
  ];
}
