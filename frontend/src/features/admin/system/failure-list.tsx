import { DateTime } from '../ui/date-time';

export function FailureList({ failures }: { failures: { at: string; reason: string }[] }) {
  return (
    <ul className="divide-y">
      {failures.map(({ at, reason }) => (
        <li key={reason} className="py-3">
          <div>{reason}</div>
          <div className="text-muted">
            <DateTime at={at} />
          </div>
        </li>
      ))}
    </ul>
  );
}
