import type { ReviewQuestion, ReviewVerdict } from '@academy/api-types';
import clsx from 'clsx';
import { CalendarClock } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { detectDirection } from '../../shared/lib/direction';
import { focusAndScrollTo } from '../../shared/lib/page';
import { MarkedOptions } from './marked-options';
import { TaughtIn } from './taught-in';

interface Props {
  question: ReviewQuestion;
  option: number | undefined;
  feedback: ReviewVerdict;
}

export function AnswerFeedback({ question, option, feedback }: Props) {
  const { correct, correctAnswer, explanation, sectionId, dueInDays } = feedback;
  const hasKey = correctAnswer !== undefined;
  const right = correctAnswer ?? (correct ? option : undefined);
  const container = useRef<HTMLElement>(null);

  useEffect(() => {
    focusAndScrollTo(container.current, 'nearest');
  }, []);

  return (
    <>
      <MarkedOptions question={question} chosen={option} right={right} />
      <section
        ref={container}
        tabIndex={-1}
        aria-label="Verdict"
        className="grid animate-arrive scroll-mb-12 grid-cols-1 gap-2.5 rounded-xl bg-canvas p-4 text-sm sm:p-5"
      >
        <h3 className={clsx('text-lg', correct ? 'text-success' : 'text-danger')}>
          {correct ? 'Correct!' : 'Not quite'}
        </h3>
        {hasKey && correct !== (option === correctAnswer) && (
          <p className="font-medium">You answered this earlier today, and that answer stands.</p>
        )}
        {!hasKey && !correct && <p>The right answer is shown once you have passed this quiz.</p>}
        {hasKey && !correct && (
          <p className="sr-only">The right answer is: {question.options[correctAnswer]}</p>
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
