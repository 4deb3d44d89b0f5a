import type { AnswerKey } from '@academy/contracts';
import { SkippedQuestionError } from '../question-import.errors';
import { findOptionCountProblem } from '../question-problems';
import { parseChoices, parseFullMarks } from './choices';
import { maskEscapes, splitAt } from './escapes';
import { parseNumerical } from './numerical';

/** Each text is as the file has it, with its escapes and markup. */
export type Answers = AnswerKey & { explanation: string };

const ESCAPE_HINT = 'If an "=" is part of a text, write "\\=".';

const noFullMarks = () => new SkippedQuestionError('No answer earns the whole mark.');

/** As in Moodle, a learner picks one if any choice has `=`, and else all that have a positive weight. */
function multipleChoice(answers: string): Answers {
  const choices = parseChoices(answers);
  const picksOne = choices.some(({ isMarkedRight }) => isMarkedRight);
  const right = choices.filter(({ weight }) => (picksOne ? weight >= 100 : weight > 0));
  const [first, second] = right;
  if (!first && picksOne) throw noFullMarks();
  if (!first) throw new SkippedQuestionError('No option is marked as right with "=".');
  if (second && picksOne) {
    throw new SkippedQuestionError(
      `Several options are marked with "=". To ask for them all, mark each as "~%50%". ${ESCAPE_HINT}`,
    );
  }
  if (choices.some(({ text }) => text.trim() === ''))
    throw new SkippedQuestionError(
      'An option is empty. If "=", "~" or "#" is part of a text, write "\\" before it.',
    );

  const options = choices.map(({ text }) => text);
  const countProblem = findOptionCountProblem(options);
  if (countProblem) throw new SkippedQuestionError(countProblem);
  if (!second)
    return { options, correctAnswer: choices.indexOf(first), explanation: first.feedback };

  const feedback = new Set(right.map((choice) => choice.feedback.trim()).filter(Boolean));
  return {
    type: 'multiple',
    options,
    correctAnswers: right.map((choice) => choices.indexOf(choice)),
    explanation: [...feedback].join('\n'),
  };
}

function numerical(answers: string): Answers {
  const [right, other] = parseFullMarks(answers);
  if (!right) throw noFullMarks();
  if (other) throw new SkippedQuestionError('A question with several right numbers.');
  return { type: 'number', ...parseNumerical(right.text), explanation: right.feedback };
}

function shortAnswer(answers: string): Answers {
  const right = parseFullMarks(answers);
  if (!right[0]) throw noFullMarks();
  if (right.some(({ text }) => /(?<!\\)\*/.test(text))) {
    throw new SkippedQuestionError(
      'A short answer with "*", which stands for any text. List the answers, or write "\\*".',
    );
  }
  const acceptedAnswers = right.map(({ text }) => text.replaceAll('\\*', '*'));
  return { type: 'text', acceptedAnswers, explanation: right[0].feedback };
}

function matching(answers: string): Answers {
  const pairs = splitAt(answers, /=/g)
    .filter((pair) => pair.trim() !== '')
    .map((pair) => {
      const [option = '', ...match] = pair.split('->');
      if (match.length === 0) throw new SkippedQuestionError(`A pair has no "->". ${ESCAPE_HINT}`);
      if (option.trim() === '') {
        throw new SkippedQuestionError('A matching question with a match that goes with nothing.');
      }
      return { option, match: match.join('->') };
    });
  return {
    type: 'matching',
    options: pairs.map(({ option }) => option),
    matches: pairs.map(({ match }) => match),
    explanation: '',
  };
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
  if (plain === '') throw new SkippedQuestionError('An essay question, which a quiz cannot grade.');
  if (plain.startsWith('#')) return numerical(answers.slice(1).trim());
  if (/^(t|f|true|false)\s*(#|$)/i.test(plain)) return trueOrFalse(answers);
  if (plain.includes('~')) return multipleChoice(answers);
  if (plain.includes('=') && plain.includes('->')) return matching(answers);
  return shortAnswer(answers);
}

/** Reads what stands between a question's braces. */
export function parseAnswers(source: string): Answers {
  const at = maskEscapes(source).lastIndexOf('####');
  if (at < 0) return byType(source.trim());
  const answers = byType(source.slice(0, at).trim());
  const generalFeedback = source.slice(at + '####'.length).trim();
  return { ...answers, explanation: generalFeedback || answers.explanation };
}
