import type { Billing, Membership, Order, Site, User } from '@academy/api-types';
import { hasAccessByRole, isOpenToAll } from '@academy/contracts/access';
import { describeManager } from './membership';
import { showReceiptDate } from './receipt-date';

/** One reason why the learner has the full course. */
export type AccessSource =
  | { kind: 'open' | 'admin' | 'grant' }
  | { kind: 'purchase'; order: Order }
  | { kind: 'seat'; membership: Membership };

export interface AccessFacts {
  user: User;
  site: Site;
  billing: Billing;
}

/** Only explains: whether there is access at all is the server's word. */
export function listAccessSources({ user, site, billing }: AccessFacts): AccessSource[] {
  if (!user.hasAccess) return [];

  const sources: AccessSource[] = [
    ...billing.orders
      .filter(({ id }) => billing.accessOrderIds.includes(id))
      .map((order) => ({ kind: 'purchase' as const, order })),
    ...billing.memberships.map((membership) => ({ kind: 'seat' as const, membership })),
  ];
  if (billing.granted) sources.push({ kind: 'grant' });
  if (hasAccessByRole(user.role)) sources.push({ kind: 'admin' });
  if (isOpenToAll(site.accessMode)) sources.push({ kind: 'open' });
  return sources;
}

export function explainAccess(source: AccessSource, user: User): string {
  switch (source.kind) {
    case 'purchase': {
      const { paidOn, createdAt } = source.order;
      return `You bought it on ${showReceiptDate(paidOn ?? createdAt)}. It is yours for life, and nothing renews.`;
    }
    case 'seat':
      return source.membership.ownerEmail === user.email
        ? 'You have a seat in the team that you manage.'
        : `You have a team seat from ${describeManager(source.membership)}, who can see your name, e-mail address and progress.`;
    case 'grant':
      return 'The academy has given it to you.';
    case 'admin':
      return 'It is open to you as an admin.';
    case 'open':
      return 'This academy is open to everyone who signs in. There is nothing to pay.';
  }
}

export const keepsAccessWithout = ({ id }: Order, sources: AccessSource[]) =>
  sources.some((source) => source.kind !== 'purchase' || source.order.id !== id);
