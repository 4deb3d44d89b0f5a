import { maskEscapes, splitAt } from './escapes';

export interface Choice {
  text: string;
  feedback: string;
  /** In percent of the question's mark. */
  weight: number;
  /** It begins with `=`. */
  isMarkedRight: boolean;
}

/** A `#` starts feedback, but not the one of `&#39;`, or of a `C#` that has nothing after it. */
const FEEDBACK = /(?<!&)#(?<!\b[A-G]#(?=\s+#|\s*$))|(?<=&)#(?!\d+;|x[\da-fA-F]+;)/g;
const WEIGHT = /^%(-?\d+(?:\.\d*)?)%/;

function parseChoice(source: string): Choice {
  const isMarkedRight = source.startsWith('=');
  const rest = source.replace(/^[=~]/, '').trim();
  const [mark = '', weight = isMarkedRight ? 100 : 0] = WEIGHT.exec(rest) ?? [];
  const [text = '', ...feedback] = splitAt(rest.slice(mark.length), FEEDBACK);
  return { text, feedback: feedback.join('#'), weight: Number(weight), isMarkedRight };
}

/**
 * Every `=` and `~` starts a choice. But where each choice has its own line and one of them is
 * marked as right, or weights mark them, the `=` of a sum such as `2 + 2 = 4` is text.
 */
export function parseChoices(answers: string): Choice[] {
  const lines = splitAt(answers, /\n[^\S\n]*(?=[=~])/g);
  const marked = lines.filter((line) => line.startsWith('=')).length;
  const isOneOnEachLine =
    lines.length > 1 &&
    (marked === 1 || (marked === 0 && lines.some((line) => WEIGHT.test(line.slice(1))))) &&
    lines.every((line) => !/~|\s=[^\s=>]/.test(maskEscapes(line).slice(1)));
  const sources = isOneOnEachLine ? lines : splitAt(answers, /(?=[=~])/g);
  return sources.filter((source) => source.trim() !== '').map(parseChoice);
}

/**
 * The answers of a number or a short answer that earn the whole mark, since a quiz here gives no
 * part of one. The first needs no `=`.
 */
export const parseFullMarks = (answers: string): Choice[] =>
  parseChoices(answers.startsWith('=') ? answers : `=${answers}`).filter(
    ({ weight }) => weight >= 100,
  );
