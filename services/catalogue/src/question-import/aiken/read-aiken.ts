import type { QuestionInput } from '@academy/contracts';
import { parseEntry, type ParsedEntry } from '../parsed-entry';
import { SkippedQuestionError } from '../question-import.errors';
import { CUT, parseLines, joinLines, type Line } from '../lines';
import { splitIntoBlocks, type Block } from './blocks';
import { isAnswer, toOptionLetter, parseOption, stripEmphasis } from './line-kinds';

function parseOptions(lines: Line[]): string[] {
  return lines.map((line, place) => {
    const option = parseOption(line);
    if (option?.letter === toOptionLetter(place)) return option.text;
    throw new SkippedQuestionError(
      `Line ${line.number} should be option "${toOptionLetter(place)})" or the "ANSWER:". An option takes one line.`,
    );
  });
}

/** The answer is a letter, the text of an option, or a letter with a text after it. */
function findCorrectIndex(answer: string, options: string[]): number {
  const findOptionIndex = (text: string) =>
    options.includes(text)
      ? options.indexOf(text)
      : options.findIndex((option) => option.toLowerCase() === text.toLowerCase());
  const [, letter, mark = '', rest = ''] =
    /^(?:option )?[([]?([a-z])\b([\]).:]*)\s*([^]*)/i.exec(answer) ?? [];
  const byLetter = letter ? letter.toUpperCase().charCodeAt(0) - 65 : -1;
  const isLetter = options[byLetter] !== undefined;

  if (isLetter && rest === '') return byLetter;
  if (findOptionIndex(answer) >= 0) return findOptionIndex(answer);
  if (isLetter && rest.toLowerCase() === options[byLetter]?.toLowerCase()) return byLetter;
  if (isLetter && /^(?:(?:[,;&+/]|and|or)\s*\(?[a-z]\b|[a-z]\)?$)/i.test(rest))
    throw new SkippedQuestionError('A question with several right answers.');

  const remark = rest.replace(/^[-–—(]\s*/, '').replace(/\)$/, '');
  const namesAnother = ![-1, byLetter].includes(findOptionIndex(remark));
  if (isLetter && (mark !== '' || remark !== rest) && !namesAnother) return byLetter;
  throw new SkippedQuestionError(
    `The answer "${answer.slice(0, 50)}" is not the letter or the text of one option.`,
  );
}

function parseQuestion({ text, options: lines, answer, explanation = '' }: Block): QuestionInput {
  if (lines.length === 0) throw new SkippedQuestionError('Text with no options.');
  const options = parseOptions(lines);
  if (answer === undefined)
    throw new SkippedQuestionError('This question has no line "ANSWER:" after its options.');

  const question = joinLines(
    text.map((line) => (line.isCode ? line : { ...line, text: stripEmphasis(line.text) })),
  );
  if ([question, ...options, answer, explanation].some((part) => part.includes(CUT)))
    throw new SkippedQuestionError('The question is too long.');
  const correctAnswer = findCorrectIndex(answer.replace(/^\*\*([^*]+)\*\*/, '$1'), options);
  return { question, options, correctAnswer, explanation };
}

const hasAnswers = (text: string) => text.split('\n').some((line) => isAnswer(line.trim()));

/** Aiken is plain text: tags and entities in it are what they look like. */
export const readAiken = (file: string): ParsedEntry[] =>
  splitIntoBlocks(parseLines(file, hasAnswers)).map((block) =>
    parseEntry(block.line, () => parseQuestion(block)),
  );
