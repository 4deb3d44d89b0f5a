import type { GradedAttempt } from '@academy/api-types';
import { plural } from '../../shared/lib/format';
import { useSiteTexts } from '../../shared/site/queries';
import { Notice } from '../../shared/ui/notice';
import { StartButton } from './start-button';

/** What a learner who has not passed can do next. */
export function Retake({ attempt: { moduleId, attemptsLeft } }: { attempt: GradedAttempt }) {
  if (attemptsLeft === 0) return <NoAttemptsLeft />;

  return (
    <div className="grid gap-3">
      {attemptsLeft !== undefined && (
        <p className="text-sm text-muted">You have {plural(attemptsLeft, 'attempt')} left.</p>
      )}
      <StartButton moduleId={moduleId} label="Retake Quiz" />
    </div>
  );
}

function NoAttemptsLeft() {
  const email = useSiteTexts().data?.contact.supportEmail;

  return (
    <Notice tone="brand">
      <p className="font-semibold">You have no attempts left.</p>
      <p className="mt-1">
        Go over the sections that teach these questions, then ask the course’s staff to allow you
        another
        {email && (
          <>
            {' at '}
            <a href={`mailto:${email}`} className="font-medium wrap-anywhere underline">
              {email}
            </a>
          </>
        )}
        . Your progress is kept.
      </p>
    </Notice>
  );
}
