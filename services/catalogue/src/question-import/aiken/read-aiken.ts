import type { QuestionInput } from '@academy/contracts';
import type { Found } from '../parsed-entry';
import { foundAt, LeftOut } from '../question-import.errors';
import { CUT, linesOf, textOf, type Line } from '../lines';
import { blocksOf, type Block } from './blocks';
import { isAnswer, letterOf, optionIn, unmarked } from './line-kinds';

function optionsIn(lines: Line[]): string[] {
  return lines.map((line, place) => {
    const option = optionIn(line);
    if (option?.letter === letterOf(place)) return option.text;
    throw new LeftOut(
      `Line ${line.number} should be option "${letterOf(place)})" or the "ANSWER:". An option takes one line.`,
    );
  });
}

/** The answer is a letter, the text of an option, or a letter with a text after it. */
function rightPlace(answer: string, options: string[]): number {
  const placeOf = (text: string) =>
    options.includes(text)
      ? options.indexOf(text)
      : options.findIndex((option) => option.toLowerCase() === text.toLowerCase());
  const [, letter, mark = '', rest = ''] =
    /^(?:option )?[([]?([a-z])\b([\]).:]*)\s*([^]*)/i.exec(answer) ?? [];
  const byLetter = letter ? letter.toUpperCase().charCodeAt(0) - 65 : -1;
  const isLetter = options[byLetter] !== undefined;

  if (isLetter && rest === '') return byLetter;
  if (placeOf(answer) >= 0) return placeOf(answer);
  if (isLetter && rest.toLowerCase() === options[byLetter]?.toLowerCase()) return byLetter;
  if (isLetter && /^(?:(?:[,;&+/]|and|or)\s*\(?[a-z]\b|[a-z]\)?$)/i.test(rest))
    throw new LeftOut('A question with several right answers.');

  const remark = rest.replace(/^[-–—(]\s*/, '').replace(/\)$/, '');
  const namesAnother = ![-1, byLetter].includes(placeOf(remark));
  if (isLetter && (mark !== '' || remark !== rest) && !namesAnother) return byLetter;
  throw new LeftOut(
    `The answer "${answer.slice(0, 50)}" is not the letter or the text of one option.`,
  );
}

function questionIn({ text, options: lines, answer, explanation = '' }: Block): QuestionInput {
  if (lines.length === 0) throw new LeftOut('Text with no options.');
  const options = optionsIn(lines);
  if (answer === undefined)
    throw new LeftOut('This question has no line "ANSWER:" after its options.');

  const question = textOf(
    text.map((line) => (line.isCode ? line : { ...line, text: unmarked(line.text) })),
  );
  if ([question, ...options, answer, explanation].some((part) => part.includes(CUT)))
    throw new LeftOut('The question is too long.');
  const correctAnswer = rightPlace(answer.replace(/^\*\*([^*]+)\*\*/, '$1'), options);
  return { question, options, correctAnswer, explanation };
}

const hasAnswers = (text: string) => text.split('\n').some((line) => isAnswer(line.trim()));

/** Aiken is plain text: tags and entities in it are what they look like. */
export const readAiken = (file: string): Found[] =>
  blocksOf(linesOf(file, hasAnswers)).map((block) => foundAt(block.line, () => questionIn(block)));
