import { LIMITS, MAX_SOURCE_LENGTH, assertWithinLimit } from './text-limits';

export interface Line {
  number: number;
  /** Without the spaces around it. */
  text: string;
  indent: string;
  /** In a question's own code fence, where nothing has a special meaning. */
  isCode: boolean;
}

/** Stands for the middle of a line that is too long for any question. No file has it. */
export const CUT = '\0';

/** Pictures are what makes a file large, each on one line. Only the ends of such a line matter. */
export const splitLines = (file: string) =>
  file
    .split('\n', LIMITS.lines + 1)
    .map((line) =>
      line.length > MAX_SOURCE_LENGTH ? line.slice(0, 1000) + CUT + line.slice(-1000) : line,
    );

const FENCE = /^`{3,}[\w+#-]*$/;
const isBareFence = ({ text }: Line) => text.endsWith('`');

function parseLine(source: string, index: number): Line {
  const text = source.replace(/^\u200b+/, '').trim();
  const indent = source.slice(0, source.length - source.trimStart().length);
  return { number: index + 1, text, indent, isCode: false };
}

/**
 * A chat assistant puts code fences around its questions, and these become blank lines. A fence with
 * no answers in it is code that a question shows.
 */
export function parseLines(file: string, hasAnswers: (text: string) => boolean): Line[] {
  const sources = splitLines(file);
  assertWithinLimit('lines', sources.length);
  assertWithinLimit('characters of text', sources.join('').length);
  const lines = sources.map(parseLine);
  const fences = lines.filter(({ text }) => FENCE.test(text));

  let isAroundQuestions = false;
  for (const [index, fence] of fences.entries()) {
    if (fence.isCode) continue;
    const next = fences[index + 1];
    const inside = next && isBareFence(next) ? lines.slice(fence.number, next.number - 1) : [];
    const content = joinLines(inside);
    const closes: boolean = isAroundQuestions && isBareFence(fence);

    if (next && content !== '' && !closes && !hasAnswers(content)) {
      for (const line of [fence, ...inside, next]) line.isCode = true;
    } else {
      isAroundQuestions = !closes;
      fence.text = '';
    }
  }
  return lines;
}

export const joinLines = (lines: Line[]) =>
  lines
    .map(({ indent, text }) => (text === '' ? '' : indent + text))
    .join('\n')
    .trim();

/** A line that only parts two questions: an empty one, or a rule such as `---`. */
export const isBlank = ({ text, isCode }: Line) => !isCode && /^(-{3,}|\*{3,})?$/.test(text);
