import type { GradedAttempt } from '@academy/api-types';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { ProgressRing } from '../../shared/ui/progress-ring';
import { LateAnswersNotice } from './late-answers-notice';
import { ReviewList } from './review-list';
import { describeResult } from './use-attempt-transitions';

export function QuizResults({ attempt, retake }: { attempt: GradedAttempt; retake: ReactNode }) {
  const { passed, review } = attempt;
  const missed = review.filter((question) => !question.correct);

  return (
    <div className="grid grid-cols-1 gap-5">
      <div className="flex items-center gap-x-6 gap-y-3 max-sm:flex-col max-sm:text-center">
        <ProgressRing
          percent={attempt.score}
          label="Your score"
          tone={passed ? 'success' : 'brand'}
        />
        <div>
          <h3 className="text-2xl">{passed ? 'Congratulations!' : 'Quiz Complete'}</h3>
          <p className="mt-1">{describeResult(attempt)}</p>
          <p className="mt-1 text-sm text-muted">
            {attempt.timedOut && 'The time ran out. '}
            {review.length - missed.length} of {review.length} correct. The pass mark is{' '}
            {attempt.passingScore}%.
          </p>
        </div>
      </div>
      <LateAnswersNotice attempt={attempt} />
      {passed ? (
        // Folded, so that the next module stays in sight.
        <details className="group border-t pt-3">
          <summary className="flex min-h-9 list-none items-center justify-between rounded-sm font-semibold [&::-webkit-details-marker]:hidden">
            Answers and explanations
            <ChevronDown className="size-4 transition-transform group-open:rotate-180" />
          </summary>
          <ReviewList attempt={attempt} questions={review} />
        </details>
      ) : (
        <>
          <div className="border-t pt-5">
            <h4>Questions to look at again</h4>
            <ReviewList attempt={attempt} questions={missed} />
          </div>
          {retake}
        </>
      )}
    </div>
  );
}
