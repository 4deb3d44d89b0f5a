import type { ExerciseWork } from '@academy/api-types';
import { Disclosure } from '../../shared/ui/disclosure';
import { Notice } from '../../shared/ui/notice';

/** What staff last said of the work, with their earlier comments folded away. */
export function StaffFeedback({ work: { status, feedback } }: { work: ExerciseWork }) {
  const latest = status === 'submitted' ? undefined : feedback.at(-1);
  const earlier = feedback.filter((each) => each !== latest && each.comment !== '');
  if (!latest && earlier.length === 0) return null;

  return (
    <div className="grid grid-cols-1 gap-1">
      {latest && (
        <Notice tone={latest.passed ? 'success' : 'warning'}>
          <p className="font-semibold">
            {latest.passed
              ? 'Your instructor passed this work.'
              : 'Your instructor returned this work. Change it, and hand it in again.'}
          </p>
          {latest.comment && (
            <p dir="auto" className="mt-1 whitespace-pre-wrap text-ink">
              {latest.comment}
            </p>
          )}
          {Object.keys(latest.criteria).length > 0 && (
            <p className="mt-1">There are comments under the criteria below.</p>
          )}
        </Notice>
      )}
      {earlier.length > 0 && (
        <Disclosure label="Earlier comments">
          {earlier.map(({ attempt, comment }) => (
            <p key={attempt} dir="auto" className="text-sm whitespace-pre-wrap">
              {comment}
            </p>
          ))}
        </Disclosure>
      )}
    </div>
  );
}
