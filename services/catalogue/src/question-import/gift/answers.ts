import { SkippedQuestionError } from '../question-import.errors';
import { findOptionCountProblem } from '../question-problems';
import { maskEscapes, splitAt } from './escapes';

/** Each text is as the file has it, with its escapes and markup. */
export interface Answers {
  options: string[];
  correctAnswer: number;
  explanation: string;
}

interface Choice {
  text: string;
  feedback: string;
  /** In percent of the question's mark. */
  weight: number;
}

/** A `#` starts feedback, but not the one of `&#39;`, or of a `C#` that has nothing after it. */
const FEEDBACK = /(?<!&)#(?<!\b[A-G]#(?=\s+#|\s*$))|(?<=&)#(?!\d+;|x[\da-fA-F]+;)/g;
const WEIGHT = /^%(-?\d+(?:\.\d*)?)%/;

const otherType = (type: string) =>
  new SkippedQuestionError(`${type}. Only multiple choice and true or false are read.`);

function parseChoice(source: string): Choice {
  const rest = source.replace(/^[=~]/, '').trim();
  const [mark = '', weight = source.startsWith('=') ? 100 : 0] = WEIGHT.exec(rest) ?? [];
  const [text = '', ...feedback] = splitAt(rest.slice(mark.length), FEEDBACK);
  return { text, feedback: feedback.join('#'), weight: Number(weight) };
}

/**
 * Every `=` and `~` starts a choice. But where each choice has its own line and one of them is
 * marked as right, the `=` of a sum such as `2 + 2 = 4` is text.
 */
function parseChoices(answers: string): Choice[] {
  const lines = splitAt(answers, /\n[^\S\n]*(?=[=~])/g);
  const isOneOnEachLine =
    lines.length > 1 &&
    lines.filter((line) => line.startsWith('=')).length === 1 &&
    lines.every((line) => !/~|\s=[^\s=>]/.test(maskEscapes(line).slice(1)));
  const sources = isOneOnEachLine ? lines : splitAt(answers, /(?=[=~])/g);
  return sources.filter((source) => source.trim() !== '').map(parseChoice);
}

function multipleChoice(answers: string): Answers {
  const choices = parseChoices(answers);
  const [right, ...alsoRight] = choices.filter(({ weight }) => weight > 0);
  if (!right) throw new SkippedQuestionError('No option is marked as right with "=".');
  if (alsoRight.length > 0) {
    throw new SkippedQuestionError(
      'A question with several right or partly right answers. If an "=" is part of a text, write "\\=".',
    );
  }
  if (choices.some(({ text }) => text.trim() === ''))
    throw new SkippedQuestionError(
      'An option is empty. If "=", "~" or "#" is part of a text, write "\\" before it.',
    );

  const options = choices.map(({ text }) => text);
  const countProblem = findOptionCountProblem(options);
  if (countProblem) throw new SkippedQuestionError(countProblem);
  return { options, correctAnswer: choices.indexOf(right), explanation: right.feedback };
}

function trueOrFalse(answers: string): Answers {
  const [answer = '', ifWrong = '', ...ifRight] = splitAt(answers, /(?<!&)#/g);
  return {
    options: ['True', 'False'],
    correctAnswer: /^t/i.test(answer) ? 0 : 1,
    explanation: ifRight.join('#').trim() || ifWrong,
  };
}

/** The type of a question is told from its answers, in the same order as Moodle tells it. */
function byType(answers: string): Answers {
  const plain = maskEscapes(answers);
  if (plain === '') throw otherType('An essay question');
  if (plain.startsWith('#')) throw otherType('A numeric question');
  if (/^(t|f|true|false)\s*(#|$)/i.test(plain)) return trueOrFalse(answers);
  if (plain.includes('~')) return multipleChoice(answers);
  if (plain.includes('=') && plain.includes('->')) throw otherType('A matching question');
  throw otherType('A short-answer question');
}

/** Reads what stands between a question's braces. */
export function parseAnswers(source: string): Answers {
  const at = maskEscapes(source).lastIndexOf('####');
  if (at < 0) return byType(source.trim());
  const answers = byType(source.slice(0, at).trim());
  const generalFeedback = source.slice(at + '####'.length).trim();
  return { ...answers, explanation: generalFeedback || answers.explanation };
}
