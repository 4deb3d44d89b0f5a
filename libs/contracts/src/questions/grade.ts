import type { QuestionAnswer, ShownQuestion } from '../catalogue/question.contract';
import { fold } from '../search/fold';

/** Not `%`, `#` or `+`, which end words such as "50%" and "C#". */
const FINAL_PUNCTUATION = /[.,;:!?。、؟،।]+$/;

/** An answer is right or wrong as a whole. */
export function isCorrect(question: ShownQuestion, answer: QuestionAnswer): boolean {
  switch (question.type) {
    case 'number':
      return (
        typeof answer === 'number' && isWithin(answer, question.correctAnswer, question.tolerance)
      );
    case 'text':
      return (
        typeof answer === 'string' &&
        question.acceptedAnswers.map(toComparable).includes(toComparable(answer))
      );
    case 'multiple':
      return Array.isArray(answer) && isSameList(sorted(answer), sorted(question.correctAnswer));
    case 'ordering':
    case 'matching':
      return Array.isArray(answer) && isSameList(answer, question.correctAnswer);
    default:
      return answer === question.correctAnswer;
  }
}

const sorted = (indexes: number[]) => indexes.toSorted((a, b) => a - b);
const isSameList = (a: number[], b: number[]) => a.join() === b.join();

/** Allows for the rounding of binary fractions, in which 0.4 - 0.3 is more than 0.1. */
function isWithin(answer: number, correct: number, tolerance: number): boolean {
  const rounding = Number.EPSILON * (Math.abs(answer) + Math.abs(correct) + tolerance);
  return Math.abs(answer - correct) <= tolerance + rounding;
}

function toComparable(text: string): string {
  const plain = fold(text)
    .replace(/[\s\p{Cf}]/gu, '')
    // A phone's keyboard curls these as they are typed.
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[\p{Pd}−]/gu, '-');
  return plain.replace(FINAL_PUNCTUATION, '') || plain;
}
