import type { Criterion, StaffFeedback } from '@academy/api-types';
import { DateTime } from '../ui/date-time';
import { CommentList } from './comment-list';

interface Props {
  feedback: StaffFeedback[];
  rubric: Criterion[];
}

/** Newest first, as the last says what this attempt was meant to mend. */
export function FeedbackList({ feedback, rubric }: Props) {
  return (
    <ol className="grid grid-cols-1 gap-4">
      {feedback.toReversed().map((each) => (
        <li key={each.attempt} className="not-first:border-t not-first:pt-4">
          <div className="font-medium">
            Attempt {each.attempt} was {each.passed ? 'passed' : 'returned'} on{' '}
            <DateTime at={each.at} dayOnly />
          </div>
          <CommentList comments={each} rubric={rubric} />
        </li>
      ))}
    </ol>
  );
}
