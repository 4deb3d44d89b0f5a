import type { Site, User } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { BadgeCheck } from 'lucide-react';
import {
  explainAccess,
  listAccessSources,
  type AccessSource,
} from '../../shared/orders/access-sources';
import { billingQuery } from '../../shared/orders/queries';
import { ButtonLink } from '../../shared/ui/button';

const TITLES: Record<AccessSource['kind'], string> = {
  purchase: 'You own the full course',
  seat: 'You have a team seat',
  grant: 'You have been given the full course',
  admin: 'You have admin access',
  open: 'You have the full course',
};

/** Tells someone with access what they have. */
export function AccessBanner({ user, site }: { user: User; site: Site }) {
  const { data: billing, isPending } = useQuery(billingQuery);
  if (isPending) return null;
  const [source] = billing ? listAccessSources({ user, site, billing }) : [];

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
      <ButtonLink to="/dashboard" className="max-sm:w-full">
        Go to your dashboard
      </ButtonLink>
    </aside>
  );
}
