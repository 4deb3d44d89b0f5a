import { isBlank, type Line } from '../lines';
import { assertWithinLimit } from '../text-limits';
import { parseAnswer, parseExplanation, toOptionLetter, parseOption } from './line-kinds';

/** The lines of one question. Any part may be missing. */
export interface Block {
  line: number;
  text: Line[];
  /** With any stray lines among them. */
  options: Line[];
  answer?: string;
  explanation?: string;
}

/** For each line, whether the next option or answer is the first option of a question. */
function leadsToFirstOption(lines: Line[]): boolean[] {
  let leads = true;
  return lines
    .toReversed()
    .map((line) => {
      const afterThis = leads;
      const letter = parseOption(line)?.letter;
      if (letter) leads = letter === 'A';
      else if (parseAnswer(line) !== undefined) leads = false;
      return afterThis;
    })
    .reverse();
}

/** Aiken needs no blank lines: a question ends with its answer, or where another begins. */
export function splitIntoBlocks(all: Line[]): Block[] {
  const lines = all.filter((line) => !isBlank(line));
  const isBeforeFirstOption = leadsToFirstOption(lines);
  const blocks: Block[] = [];

  function begin({ number }: Line): Block {
    const block = { line: number, text: [], options: [] };
    blocks.push(block);
    assertWithinLimit('questions', blocks.length);
    return block;
  }

  for (const [index, line] of lines.entries()) {
    const last = blocks.at(-1);
    const open = last?.answer === undefined ? last : undefined;
    const previous = lines[index - 1];
    const next = lines[index + 1];
    const answer = parseAnswer(line);
    const explanation = parseExplanation(line);
    const letter = parseOption(line)?.letter;
    // A question may begin like an option, as "Q: Why?" and "A. Lincoln said what?" do.
    const isQuestion = isBeforeFirstOption[index] && !couldBeOption(letter, open, next);

    if (answer !== undefined) {
      const block = open ?? begin(line);
      block.answer = answer;
    } else if (explanation !== undefined && last?.options.length) {
      last.explanation = explanation;
    } else if (last && !open && !letter && isScore(line)) {
      continue;
    } else if (last?.explanation !== undefined && !open && isWrapped(line, previous, next)) {
      last.explanation += `\n${line.text}`;
    } else if (!isQuestion && (letter || open?.options.length)) {
      const block = open ?? begin(line);
      block.options.push(line);
    } else if (open?.options.length === 0 && previous && continues(previous, line)) {
      open.text.push(line);
    } else {
      begin(line).text.push(line);
    }
  }
  return blocks;
}

/** Other platforms write a question's points under its answer. */
const isScore = ({ text }: Line) => /^(points?|marks?): *[\d.,]+$/i.test(text);

/** A line right under an explanation goes on with it, unless options or code follow it at once. */
function isWrapped(line: Line, previous?: Line, next?: Line): boolean {
  if (previous?.number !== line.number - 1 || line.isCode || parseOption(line)) return false;
  return !next || !(next.isCode || parseOption(next));
}

function couldBeOption(letter?: string, open?: Block, next?: Line): boolean {
  if (!letter || !open) return false;
  if (letter === toOptionLetter(open.options.length)) return true;
  return open.options.length > 0 && !(next && parseOption(next));
}

/** A title, or a paragraph above the question, is not part of it. Its code is. */
function continues(previous: Line, line: Line): boolean {
  if (previous.isCode || line.isCode) return true;
  const isNewSentence = /^[\p{Lu}\d¿]\S* \S+ /u.test(line.text);
  const isTitle =
    /^#+ /.test(previous.text) ||
    (previous.number === 1 && isNewSentence && /[\p{L}\d]$/u.test(previous.text));
  return previous.number === line.number - 1 && !isTitle;
}
