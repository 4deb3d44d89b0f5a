import { RowError } from './question-import.errors';
import { LETTERS } from './sheet-headings';

/** By column. Some may be empty. */
export type Options = (string | undefined)[];

/** What a number in the answer's column means. */
export type NumberMeaning = 'text' | 'place' | 'either';

export const PLACES = LETTERS.map((_, place) => place);

/** "1,3" or "A and C". A spreadsheet with decimal commas stores the first as 1.3. */
const SEVERAL_MARKS = /^([a-o]|\d)(( ?[,.;&|/>] ?|,? and | )([a-o]|\d))+$/;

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

/** Undefined if it names none. */
function findPlace(answer: string, options: Options, numbers: NumberMeaning): number | undefined {
  const [place, other] = findCorrectIndexes(answer, options, numbers);
  if (place === undefined || other === undefined) return place;
  const one = LETTERS[place];
  const two = LETTERS[other];
  throw new RowError(
    `The answer "${answer}" could be option ${one} or ${two}. Write "Option ${one}" or "Option ${two}".`,
  );
}

function splitAnswer(answer: string): string[] {
  if (SEVERAL_MARKS.test(plain(answer))) return plain(answer).match(/\b([a-o]|\d)\b/g) ?? [];
  const separator = ['|', ';', '\n'].find((each) => answer.includes(each)) ?? ',';
  return answer.split(separator).map((part) => part.trim());
}

/** The places of the options that an answer names, in the order in which it names them. */
export function findPlaces(
  written: string,
  options: Options,
  numbers: NumberMeaning,
  expectsSeveral: boolean,
): number[] {
  // Data tools write 2 as 2.0 in a column that has an empty cell.
  const answer = options.includes(written) ? written : written.replace(/^(\d)\.0$/, '$1');
  const isByPlace = numbers === 'place' && /^\d/.test(answer) && SEVERAL_MARKS.test(plain(answer));
  const whole = isByPlace ? undefined : findPlace(answer, options, numbers);
  if (whole !== undefined) return [whole];

  // Beside options that are numbers, 1.5 is more likely one of them, written in another way.
  const mayBeDecimal = /^\d[.,]\d$/.test(answer) && options.some((each) => /\d/.test(each ?? ''));
  const parts = mayBeDecimal && !isByPlace && !expectsSeveral ? [] : splitAnswer(answer);
  const places = parts.map((part) => findPlace(part, options, numbers));
  if (places.length > 1 && places.every((place) => place !== undefined)) {
    return [...new Set(places)];
  }
  const shown = answer.slice(0, 100).toWellFormed();
  throw new RowError(`The answer "${shown}" is neither the letter nor the text of an option.`);
}
