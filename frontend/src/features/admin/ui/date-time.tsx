import { useUser } from '../../../shared/account/user';

/** An instant in the admin's own time zone, short enough for a table. */
export function DateTime({ at, dayOnly }: { at: string; dayOnly?: boolean }) {
  const { timeZone } = useUser();
  const timeStyle = dayOnly ? undefined : 'short';
  return (
    <time dateTime={at} className="whitespace-nowrap">
      {new Date(at).toLocaleString('en-US', { dateStyle: 'medium', timeStyle, timeZone })}
    </time>
  );
}
