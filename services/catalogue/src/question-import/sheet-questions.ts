import { encodingProblem, type Table } from '@academy/platform';
import type { ParsedEntry } from './parsed-entry';
import { explanationField, LETTERS, NUMBERED_ANSWER_HEADINGS, optionField } from './sheet-headings';

/** By column. Some may be empty. */
type Options = (string | undefined)[];

/** What a number in the answer's column means. */
type NumberMeaning = 'text' | 'place' | 'either';

const PLACES = LETTERS.map((_, place) => place);

/** "1,3" or "A and C". A spreadsheet with decimal commas stores the first as 1.3. */
const SEVERAL_MARKS = /^([a-f]|\d)(( ?[,.;&|/] ?| and | )([a-f]|\d))+$/;

const plain = (text: string) => text.toLowerCase().replace(/\s+/g, ' ');

function placesWithText(answer: string, options: Options): number[] {
  const exact = PLACES.filter((place) => options[place] === answer);
  if (exact.length > 0) return exact;
  return PLACES.filter((place) => plain(options[place] ?? '') === plain(answer));
}

/** The place that "B", "b)", "Option B", "2" or "B. Its text" names. */
function markedPlace(answer: string, options: Options, numbers: NumberMeaning): number | undefined {
  const [, mark, text] =
    /^(?:option|choice|answer)? ?\(?([a-o]|\d\d?)(?:[.)]?|(?:[.):]| [-–]) (.+))$/.exec(
      plain(answer),
    ) ?? [];
  if (!mark) return undefined;
  const isNumber = /\d/.test(mark);
  if (isNumber && numbers === 'text') return undefined;

  const place = isNumber ? Number(mark) - 1 : LETTERS.indexOf(mark.toUpperCase());
  const option = options[place];
  return option !== undefined && (text === undefined || text === plain(option)) ? place : undefined;
}

function findCorrectIndexes(answer: string, options: Options, numbers: NumberMeaning): number[] {
  const marked = markedPlace(answer, options, numbers);
  if (marked === undefined) return placesWithText(answer, options);
  if (numbers === 'place' && /^\d+$/.test(answer)) return [marked];
  return [...new Set([...placesWithText(answer, options), marked])];
}

function parseQuestion(
  { line, cells }: Table<string>['rows'][number],
  numbers: NumberMeaning,
): ParsedEntry {
  const { question = '' } = cells;
  const unreadable = encodingProblem(Object.values(cells).filter((cell) => cell !== undefined));
  if (unreadable) return { line, problem: unreadable };

  const written = PLACES.map((place) => cells[optionField(place)]);
  const isTrueOrFalse = !written.some(Boolean) && /^(true|false)$/i.test(cells.answer ?? '');
  const options = isTrueOrFalse ? ['True', 'False'] : written;
  if (!options.some(Boolean))
    return {
      line,
      skipped: 'This has no options. Only multiple choice and true or false are read.',
    };
  if (cells.answer === undefined) return { line, problem: 'The answer is missing.' };

  // Data tools write 2 as 2.0 in a column that has an empty cell.
  const answer = options.includes(cells.answer)
    ? cells.answer
    : cells.answer.replace(/^(\d)\.0$/, '$1');
  const [place, other] = findCorrectIndexes(answer, options, numbers);
  if ((place === undefined || numbers === 'place') && SEVERAL_MARKS.test(plain(answer)))
    return { line, skipped: 'This has several right answers, and a question here has one.' };
  if (place === undefined) {
    const shown = answer.slice(0, 100).toWellFormed();
    return {
      line,
      problem: `The answer "${shown}" is neither the letter nor the text of an option.`,
    };
  }
  if (other !== undefined) {
    const one = LETTERS[place];
    const two = LETTERS[other];
    return {
      line,
      problem: `The answer "${answer}" could be option ${one} or ${two}. Write "Option ${one}" or "Option ${two}".`,
    };
  }

  const given = (some: Options) => some.filter((option) => option !== undefined);
  return {
    line,
    question: {
      question,
      options: given(options),
      correctAnswer: given(options.slice(0, place)).length,
      explanation: cells.explanation ?? cells[explanationField(place)] ?? '',
    },
  };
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
