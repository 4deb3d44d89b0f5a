import { Refusal, type AccessEvent, type AccessRescheduled } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

export interface StoredEntitlement {
  courseId: string;
  /** An order's id, a grant's source, or `FREE`. */
  source: string;
  endsAt: string | null;
}

interface Gift {
  courseId: string;
  source: string;
  endsAt?: string | null;
  /** The giver may not take access away, and so may not bring its end forward. */
  extendOnly?: boolean;
}

export type AccessCommand = { userId: string } & (
  | ({ type: 'give' } & Gift)
  // It ends those that match all that it names.
  | { type: 'end'; courseId?: string; source?: string }
  | { type: 'expire'; now: string }
);

export type EntitlementEvent = AccessEvent | AccessRescheduled;

/** Whether an end date, of which null is none, comes before another. */
export const endsSooner = (one: string | null, other: string | null) =>
  one !== null && (other === null || one < other);

export const isSameEntitlement = (
  one: Omit<StoredEntitlement, 'endsAt'>,
  other: Omit<StoredEntitlement, 'endsAt'>,
) => one.courseId === other.courseId && one.source === other.source;

/** One user's entitlements. They have a course while any to it is left. */
export const accessDecider: Decider<StoredEntitlement[], AccessCommand, EntitlementEvent> = {
  initial: [],

  decide(command, held) {
    const { userId } = command;
    switch (command.type) {
      case 'give':
        return give(userId, held, command);
      case 'end':
        return end(userId, held, (each) => {
          const { courseId = each.courseId, source = each.source } = command;
          return isSameEntitlement(each, { courseId, source });
        });
      case 'expire':
        return end(userId, held, ({ endsAt }) => endsAt !== null && endsAt <= command.now);
    }
  },

  evolve(held, { type, data }) {
    const others = held.filter((each) => !isSameEntitlement(each, data));
    if (type === 'academy.payments.access-ended.v1') return others;
    const { courseId, source, endsAt } = data;
    return [...others, { courseId, source, endsAt }];
  },
};

export const accessStream = (userId: string) => ({
  name: `access-${userId}`,
  decider: accessDecider,
  owner: userId,
});

function give(userId: string, held: StoredEntitlement[], gift: Gift): EntitlementEvent[] {
  const { courseId, source, endsAt = null, extendOnly } = gift;
  const given = { courseId, source, endsAt };
  const before = held.find((each) => isSameEntitlement(each, gift));
  const after = [...held.filter((each) => each !== before), given];
  const data = { userId, ...given, ...sumUp(after, courseId) };
  if (!before) return [{ type: 'academy.payments.access-given.v1', data }];

  if (before.endsAt === endsAt) return [];
  if (extendOnly && endsSooner(endsAt, before.endsAt)) {
    throw new Refusal(
      403,
      'admin_required',
      'They have a grant that lasts longer, and only an admin can shorten it.',
      { endsAt: 'Is sooner than the end of the grant that they have' },
    );
  }
  return [{ type: 'academy.payments.access-rescheduled.v1', data }];
}

function end(
  userId: string,
  held: StoredEntitlement[],
  isEnding: (entitlement: StoredEntitlement) => boolean,
): EntitlementEvent[] {
  let left = held;
  return held.filter(isEnding).map((ending) => {
    const { courseId, source } = ending;
    left = left.filter((each) => each !== ending);
    return {
      type: 'academy.payments.access-ended.v1',
      data: { userId, courseId, source, ...sumUp(left, courseId) },
    };
  });
}

/** What the entitlements to one course come to, which is all that other services keep. */
function sumUp(held: StoredEntitlement[], courseId: string) {
  const ends = held.filter((each) => each.courseId === courseId).map(({ endsAt }) => endsAt);
  const last = ends.find((end) => !ends.some((other) => endsSooner(end, other)));
  return { hasAccess: ends.length > 0, accessEndsAt: last ?? null };
}
