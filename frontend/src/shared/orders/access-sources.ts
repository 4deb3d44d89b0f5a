import type { Billing, Membership, Order, Site, User } from '@academy/api-types';
import {
  hasAccessByRole,
  isFree,
  isOpenToAll,
  type GuardedCourse,
} from '@academy/contracts/access';
import { formatMoment } from '../account/use-dates';
import { describeManager } from './membership';
import { showReceiptDate } from './receipt-date';

/** One reason why the learner has the whole of a course. */
export type AccessSource =
  | { kind: 'open' | 'admin' | 'instructor' | 'free' }
  | { kind: 'grant'; endsAt: string | null }
  | { kind: 'purchase'; order: Order }
  /** `orderIds` are all the orders that give them the course. One may be their own, in a team handed over. */
  | { kind: 'seat'; membership: Membership; orderIds: string[] };

export interface AccessFacts {
  user: User;
  site: Site;
  billing: Billing;
}

/** Only explains: whether there is access at all is the server's word. */
export function listAccessSources(
  course: GuardedCourse,
  { user, site, billing }: AccessFacts,
): AccessSource[] {
  const entitlements = billing.entitlements.filter(({ courseId }) => courseId === course.id);
  const orderIds = entitlements.flatMap((each) => ('orderId' in each ? each.orderId : []));

  const sources: AccessSource[] = [
    ...billing.orders
      .filter(({ id }) => orderIds.includes(id))
      .map((order) => ({ kind: 'purchase' as const, order })),
    ...billing.memberships
      .filter(({ courseIds }) => orderIds.length > 0 && courseIds.includes(course.id))
      .map((membership) => ({ kind: 'seat' as const, membership, orderIds })),
    ...entitlements
      .filter(({ kind }) => kind === 'grant')
      .map(({ endsAt }) => ({ kind: 'grant' as const, endsAt })),
  ];
  if (hasAccessByRole(user.role)) sources.push({ kind: 'admin' });
  if (user.taughtCourseIds.includes(course.id)) sources.push({ kind: 'instructor' });
  if (isOpenToAll(site.accessMode)) sources.push({ kind: 'open' });
  else if (isFree(course, site.accessMode) || entitlements.some(({ kind }) => kind === 'free')) {
    sources.push({ kind: 'free' });
  }
  return sources;
}

/** When the course closes to someone who has only a grant with an end date. Null for anyone else. */
export function findAccessEnd([only, ...others]: AccessSource[]): string | null {
  return only?.kind === 'grant' && others.length === 0 ? only.endsAt : null;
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
      return source.endsAt
        ? `The academy has given it to you until ${formatMoment(source.endsAt, user)}.`
        : 'The academy has given it to you.';
    case 'free':
      return 'You have it free of charge.';
    case 'instructor':
      return 'It is open to you as its instructor.';
    case 'admin':
      return 'It is open to you as an admin.';
    case 'open':
      return 'This academy is open to everyone who signs in. There is nothing to pay.';
  }
}
