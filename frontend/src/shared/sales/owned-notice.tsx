import type { Quote } from '@academy/api-types';
import { formatList } from '../lib/format';
import { Notice } from '../ui/notice';

interface Props {
  owned: Quote['ownedCourses'];
  /** How many courses the bundle has. */
  courseCount: number;
  children?: string;
}

/** Tells the buyer of a bundle, before they pay, what they have of it. */
export function OwnedNotice({ owned, courseCount, children }: Props) {
  if (owned.length === 0) return null;
  const titles = formatList(owned.map(({ title }) => title));

  return (
    <Notice tone="warning">
      {owned.length === courseCount ? (
        <>
          <strong>You already have every course in this bundle.</strong> Pay only for seats that are
          for other people.
        </>
      ) : (
        <>
          <strong>You already have {titles}.</strong> That does not lower the bundle’s price.{' '}
          {children}
        </>
      )}
    </Notice>
  );
}
