import type { QuestionAnswer, ReviewQuestion, ReviewVerdict } from '@academy/api-types';
import { describeAnswer, describeKey } from '@academy/contracts/questions';
import { detectDirection } from '../../shared/lib/direction';
import { AnswerLines } from '../../shared/questions/answer-lines';

const RIGHT = 'rounded-xl border border-success bg-success-soft px-4 py-3.5';
const WRONG = 'rounded-xl border border-danger bg-danger-soft px-4 py-3.5';

interface Props {
  question: ReviewQuestion;
  answer: QuestionAnswer | undefined;
  feedback: ReviewVerdict;
}

/** What `MarkedOptions` is to a question with one right answer, for the other types. */
export function MarkedAnswer({ question, answer, feedback }: Props) {
  const { correct, correctAnswer, tolerance } = feedback;

  return (
    <div className="mt-2 grid grid-cols-1 gap-2.5 whitespace-pre-wrap">
      <p dir={detectDirection(question.question)} className="mb-1.5 text-lg/snug font-medium">
        {question.question}
      </p>
      {answer !== undefined && (
        <AnswerLines
          label="Your answer"
          lines={describeAnswer(question, answer)}
          className={correct ? RIGHT : WRONG}
        />
      )}
      {correctAnswer !== undefined && (!correct || String(answer) !== String(correctAnswer)) && (
        <AnswerLines
          label="Right answer"
          lines={describeKey(question, { correctAnswer, tolerance })}
          className={RIGHT}
        />
      )}
    </div>
  );
}
