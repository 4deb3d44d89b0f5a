import type { QuestionAnswer, ReviewQuestion, ReviewVerdict } from '@academy/api-types';
import { describeKey, isTyped } from '@academy/contracts/questions';
import clsx from 'clsx';
import { CalendarClock } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { detectDirection } from '../../shared/lib/direction';
import { focusAndScrollTo } from '../../shared/lib/page';
import { MarkedAnswer } from './marked-answer';
import { MarkedOptions } from './marked-options';
import { TaughtIn } from './taught-in';

interface Props {
  question: ReviewQuestion;
  answer: QuestionAnswer | undefined;
  feedback: ReviewVerdict;
}

const toOption = (answer?: QuestionAnswer) => (typeof answer === 'number' ? answer : undefined);

export function AnswerFeedback({ question, answer, feedback }: Props) {
  const { correct, correctAnswer, explanation, sectionId, dueInDays } = feedback;
  const hasKey = correctAnswer !== undefined;
  const right = correctAnswer ?? (correct ? answer : undefined);
  // Only the server can grade what is typed.
  const differsFromEarlier =
    hasKey && !isTyped(question) && correct !== (String(answer) === String(correctAnswer));
  const container = useRef<HTMLElement>(null);

  useEffect(() => {
    focusAndScrollTo(container.current, 'nearest');
  }, []);

  return (
    <>
      {question.type ? (
        <MarkedAnswer question={question} answer={answer} feedback={feedback} />
      ) : (
        <MarkedOptions question={question} chosen={toOption(answer)} right={toOption(right)} />
      )}
      <section
        ref={container}
        tabIndex={-1}
        aria-label="Verdict"
        className="grid animate-arrive scroll-mb-12 grid-cols-1 gap-2.5 rounded-xl bg-canvas p-4 text-sm sm:p-5"
      >
        <h3 className={clsx('text-lg', correct ? 'text-success' : 'text-danger')}>
          {correct ? 'Correct!' : 'Not quite'}
        </h3>
        {differsFromEarlier && (
          <p className="font-medium">You answered this earlier today, and that answer stands.</p>
        )}
        {!hasKey && !correct && <p>The right answer is shown once you have passed this quiz.</p>}
        {hasKey && !correct && (
          <p className="sr-only">
            The right answer is: {describeKey(question, { ...feedback, correctAnswer }).join('; ')}
          </p>
        )}
        {explanation && (
          <p dir={detectDirection(explanation)} className="text-base/relaxed whitespace-pre-wrap">
            {explanation}
          </p>
        )}
        <TaughtIn question={question} sectionId={sectionId} />
        <p className="flex gap-2 text-muted">
          <CalendarClock className="h-lh w-4 shrink-0" />
          This question comes back {dueInDays > 1 ? `in ${dueInDays} days` : 'tomorrow'}.
        </p>
      </section>
    </>
  );
}
