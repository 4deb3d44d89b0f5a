import type { QuestionType } from '@academy/contracts';
import { fold } from '@academy/contracts/search';

/** Only their letters. Udemy calls one right answer "multiple-choice". */
const NAMES: [QuestionType, string[]][] = [
  [
    'multiple',
    [
      'multiple',
      'multiselect',
      'multipleselect',
      'multipleanswer',
      'multipleanswers',
      'multipleresponse',
      'severalrightanswers',
      'several',
      'checkbox',
      'checkboxes',
    ],
  ],
  ['number', ['number', 'numeric', 'numerical']],
  ['text', ['text', 'shortanswer', 'shorttext', 'typeanswer', 'fillintheblank']],
  ['ordering', ['ordering', 'order', 'sequence', 'sorting']],
  ['matching', ['matching', 'match', 'pairs']],
];

/** Any other name is taken for a choice, since a column called "Type" may hold anything. */
export function readType(cell = ''): QuestionType {
  const name = fold(cell).replace(/\P{L}/gu, '');
  return NAMES.find(([, names]) => names.includes(name))?.[0] ?? 'single';
}
