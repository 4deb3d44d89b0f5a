import type { Criterion } from '@academy/api-types';
import type { Comments } from './comments';

export function CommentList({ comments, rubric }: { comments: Comments; rubric: Criterion[] }) {
  const { comment, criteria } = comments;
  const removed = Object.keys(criteria).filter((id) => !rubric.some((each) => each.id === id));
  const items = [
    ...rubric.map(({ id, criterion }) => ({ label: criterion, text: criteria[id] })),
    ...removed.map((id) => ({ label: 'A criterion that was removed', text: criteria[id] })),
    { label: 'Overall', text: comment },
  ].filter(({ text }) => text?.trim());
  if (items.length === 0) return null;

  return (
    <dl className="mt-2 grid grid-cols-1 gap-2 wrap-anywhere">
      {items.map(({ label, text }, index) => (
        <div key={index}>
          <dt className="text-muted">
            <bdi>{label}</bdi>
          </dt>
          <dd dir="auto" className="whitespace-pre-wrap">
            {text}
          </dd>
        </div>
      ))}
    </dl>
  );
}
