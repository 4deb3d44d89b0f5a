import type { User } from '@academy/api-types';
import { BadgeCheck } from 'lucide-react';
import { usePathInCourse } from '../../shared/course/current-course';
import { explainAccess, type AccessSource } from '../../shared/orders/access-sources';
import { ButtonLink } from '../../shared/ui/button';

const TITLES: Record<AccessSource['kind'], string> = {
  purchase: 'You own the full course',
  seat: 'You have a team seat',
  grant: 'You have been given the full course',
  admin: 'You have admin access',
  instructor: 'You teach this course',
  free: 'You have the full course',
  open: 'You have the full course',
};

/** Tells someone with access what they have. */
export function AccessBanner({ user, sources: [source] }: { user: User; sources: AccessSource[] }) {
  const toPath = usePathInCourse();

  return (
    <aside
      aria-label="Your access"
      className="flex flex-wrap items-center gap-3 rounded-card bg-success-soft p-4 sm:px-5"
    >
      <BadgeCheck className="size-6 shrink-0 text-success" />
      <div className="min-w-0 flex-1">
        <h2>{source ? TITLES[source.kind] : 'You already have access'}</h2>
        <p className="mt-0.5 text-sm text-muted">
          {source ? explainAccess(source, user) : 'Every module is open to you.'}
        </p>
      </div>
      <ButtonLink to={toPath('/dashboard')} className="max-sm:w-full">
        Go to your dashboard
      </ButtonLink>
    </aside>
  );
}
