import { describeKey, showQuestion } from '@academy/contracts/questions';
import { toWrittenQuestion, type DraftQuestion } from './draft-question';

/** The right answer in words, with a line for each of its parts. */
export function describeRightAnswer(question: DraftQuestion): string[] {
  const written = toWrittenQuestion(question);
  if (written.type === 'text') return written.acceptedAnswers;
  const shown = showQuestion(written, '');
  return describeKey(shown, shown);
}

/** Its options and its key, as lines that a person can compare. */
export function describeAnswers(question: DraftQuestion): string[] {
  const written = toWrittenQuestion(question);
  const numbered = (options: string[]) => options.map((text, index) => `${index + 1}. ${text}`);

  switch (written.type) {
    case 'multiple': {
      const right = written.correctAnswers.map((index) => index + 1).join(', ');
      return [...numbered(written.options), `Correct answers: ${right}`];
    }
    case 'number':
      return [`Correct number: ${describeRightAnswer(question).join()}`];
    case 'text':
      return ['Accepted answers:', ...describeRightAnswer(question)];
    case 'ordering':
      return ['Correct order:', ...describeRightAnswer(question)];
    case 'matching':
      return ['Correct pairs:', ...describeRightAnswer(question)];
    default:
      return [...numbered(written.options), `Correct answer: ${written.correctAnswer + 1}`];
  }
}
