import type { QuestionInput } from '@academy/contracts';
import { parseEntry, type ParsedEntry } from '../parsed-entry';
import { SkippedQuestionError } from '../question-import.errors';
import { CUT, parseLines, joinLines } from '../lines';
import { plainText, type TextFormat } from '../markup/plain-text';
import { MAX_SOURCE_LENGTH, assertWithinLimit } from '../text-limits';
import { parseAnswers } from './answers';
import { ANSWERS_START, splitIntoBlocks, hasGiftAnswers, TITLE } from './blocks';
import { maskEscapes, removeEscapes } from './escapes';

const FORMAT = /^\[(moodle|html|markdown|plain)\]/i;
const GAP = '_____';

/** A text may name its format. If it does not, it has the format of its question. */
function read(source: string, inherited: TextFormat) {
  const [mark = '', name = inherited] = FORMAT.exec(source.trim()) ?? [];
  const format = name.toLowerCase() as TextFormat;
  return {
    format,
    text: plainText(removeEscapes(source.trim().slice(mark.length)).trim(), format),
  };
}

function withoutTitle(source: string): string {
  const [title = ''] = TITLE.exec(maskEscapes(source)) ?? [];
  return source.slice(title.length).trim();
}

/** The text around the braces, and the answers between them. */
function splitAtBraces(source: string): { text: string; answers: string } {
  const plain = maskEscapes(source);
  const opens = ANSWERS_START.exec(plain)?.index ?? plain.indexOf('{');
  const closes = plain.indexOf('}', opens);
  if (opens < 0 && closes < 0) throw new SkippedQuestionError('Text with no answers.');
  if (opens < 0) throw new SkippedQuestionError('A "}" has no "{" before it.');
  if (closes < 0) throw new SkippedQuestionError('The answers have no "}" after them.');
  if (plain.slice(opens + 1, closes).includes('{'))
    throw new SkippedQuestionError(
      'The answers have a "{" in them. If it is part of a text, write "\\{".',
    );
  if (/\{\d*:[A-Z_]+:/.test(plain) || ANSWERS_START.test(plain.slice(closes)))
    throw new SkippedQuestionError(
      'A question with several sets of answers, or with embedded answers.',
    );

  const before = source.slice(0, opens);
  const after = source.slice(closes + 1).replace(/^\s*\/\/.*$/, '');
  // Answers in mid-sentence stand for a missing word.
  const gap = after.replace(/<\/\w+>/g, '').trim() === '' ? '' : GAP;
  return { text: before + gap + after, answers: source.slice(opens + 1, closes) };
}

const isTooLong = (source: string) => source.length > MAX_SOURCE_LENGTH || source.includes(CUT);

function parseQuestion(source: string): QuestionInput {
  if (isTooLong(source)) {
    const hasPicture = /data\\?:image\//.test(source);
    throw new SkippedQuestionError(
      hasPicture ? 'A question with a picture.' : 'The question is too long.',
    );
  }
  const parts = splitAtBraces(source);
  const answers = parseAnswers(parts.answers);
  const { format, text: question } = read(parts.text, 'moodle');
  const explanation = read(answers.explanation, format).text;
  // Moodle keeps these as plain text, whatever the question's format.
  const readPlain = (texts: string[]) => texts.map((text) => removeEscapes(text).trim());

  return {
    question,
    ...answers,
    ...('options' in answers && { options: readOptions(answers.options, format) }),
    ...('matches' in answers && { matches: readPlain(answers.matches) }),
    ...('acceptedAnswers' in answers && { acceptedAnswers: readPlain(answers.acceptedAnswers) }),
    explanation,
  };
}

function readOptions(written: string[], format: TextFormat): string[] {
  const options = written.map((option) => read(option, format).text);
  if (new Set(options).size < new Set(written.map((option) => option.trim())).size)
    throw new SkippedQuestionError(
      'Two options differ only in their formatting, which a quiz does not show.',
    );
  return options;
}

export function readGift(file: string): ParsedEntry[] {
  const blocks = splitIntoBlocks(parseLines(file, hasGiftAnswers))
    .map((lines) => ({ line: lines[0]?.number ?? 1, source: withoutTitle(joinLines(lines)) }))
    .filter(({ source }) => source !== '');

  const inMarkdown = blocks
    .map(({ source }) => source)
    .filter((source) => !isTooLong(source) && /\[markdown\]/i.test(source));
  assertWithinLimit('questions in Markdown', inMarkdown.length);
  assertWithinLimit('characters of Markdown', inMarkdown.join('').length);

  return blocks.map(({ line, source }) => parseEntry(line, () => parseQuestion(source)));
}
