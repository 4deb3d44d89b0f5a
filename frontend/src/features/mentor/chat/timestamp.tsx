import { useState } from 'react';
import { useUser } from '../../../shared/account/user';

/** On the learner's clock, with the date unless it is today. */
export function Timestamp({ instant }: { instant: string }) {
  const { timeZone } = useUser();
  const [now] = useState(() => new Date());
  const date = new Date(instant);
  const formatDay = (moment: Date) => moment.toLocaleDateString('en-US', { timeZone });

  return (
    <time dateTime={instant} className="text-xs whitespace-nowrap text-muted">
      {date.toLocaleString('en-US', {
        timeZone,
        hour: 'numeric',
        minute: '2-digit',
        ...(formatDay(date) !== formatDay(now) && { month: 'short', day: 'numeric' }),
      })}
    </time>
  );
}
