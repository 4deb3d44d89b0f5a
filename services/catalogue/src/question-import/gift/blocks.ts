import { isBlank, type Line } from '../lines';
import { assertWithinLimit } from '../text-limits';
import { maskEscapes } from './escapes';

/** How the answers of a question begin, as against braces in code or in a formula. */
export const ANSWERS_START = /\{\s*(?:[=~#]|(?:t|f|true|false)\s*[#}])/i;

export const hasGiftAnswers = (text: string) => ANSWERS_START.test(maskEscapes(text));

export const TITLE = /^::[^]*?::/;

const isComment = ({ text, isCode }: Line) => !isCode && /^(\/\/|\$CATEGORY:)/i.test(text);

/** The lines of one question. */
class Block {
  readonly lines: Line[] = [];
  private braces: 'none' | 'open' | 'closed' = 'none';

  add(line: Line) {
    this.lines.push(line);
    if (line.isCode) return;
    const text = maskEscapes(line.text);
    const opens = text.lastIndexOf('{');
    const closes = text.lastIndexOf('}');
    if (opens !== closes) this.braces = opens > closes ? 'open' : 'closed';
  }

  /** A blank line ends a question, unless what follows can only be more of it. */
  continuesAfterBlank({ text, isCode }: Line): boolean {
    if (this.braces === 'open') return /^[=~#}]/.test(text);
    return this.braces === 'none' && (isCode || /^\{[^}]*\}?$/.test(text));
  }
}

/** Splits questions that were typed one under another, with no blank line. */
function splitAdjacentQuestions(lines: Line[]): Line[][] {
  const questions: Line[][] = [];
  let start = 0;
  let end: number | undefined;
  let isOpen = false;

  for (const [index, { text, isCode }] of lines.entries()) {
    if (isCode) continue;
    const plain = maskEscapes(text);
    const nextLine = plain.endsWith('{') ? (lines[index + 1]?.text ?? '') : '';
    const opens = ANSWERS_START.test(plain + nextLine);
    // The question above has lost its "}", and must not take this one with it.
    if (opens && isOpen && !/^[=~#{]/.test(plain)) end = index;
    if (opens && end !== undefined) {
      questions.push(lines.slice(start, end));
      start = end;
      end = undefined;
    }
    isOpen ||= opens;
    if (isOpen && plain.lastIndexOf('}') > plain.lastIndexOf('{')) {
      isOpen = false;
      // In mid-sentence, further answers are a second gap in the same question.
      if (/[}.?!。？！]$/.test(plain)) end = index + 1;
    }
  }
  return [...questions, lines.slice(start)];
}

/** The lines of each question, without comments and categories. */
export function splitIntoBlocks(lines: Line[]): Line[][] {
  const blocks: Block[] = [];
  let isAfterBlank = false;

  for (const line of lines) {
    if (isComment(line)) continue;
    if (isBlank(line)) {
      isAfterBlank = true;
      continue;
    }
    let block = blocks.at(-1);
    const hasTitle = !line.isCode && TITLE.test(line.text);
    if (!block || hasTitle || (isAfterBlank && !block.continuesAfterBlank(line))) {
      block = new Block();
      blocks.push(block);
      assertWithinLimit('questions', blocks.length);
    }
    block.add(line);
    isAfterBlank = false;
  }

  const questions = blocks.flatMap((block) => splitAdjacentQuestions(block.lines));
  assertWithinLimit('questions', questions.length);
  return questions;
}
