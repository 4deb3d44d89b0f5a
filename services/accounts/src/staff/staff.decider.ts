import type { RoleAssignment, StaffEvent, UserRef } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

export interface StaffCommand extends UserRef {
  type: 'give' | 'remove';
  assignment: RoleAssignment;
}

const isSame = (a: RoleAssignment, b: RoleAssignment) =>
  a.role === b.role && a.courseId === b.courseId;

/** Its state is the roles that one person holds. */
export const staffDecider: Decider<RoleAssignment[], StaffCommand, StaffEvent> = {
  initial: [],

  decide({ type, userId, assignment }, held) {
    const isHeld = held.some((each) => isSame(each, assignment));
    const data = { userId, ...assignment };

    switch (type) {
      case 'give':
        return isHeld ? [] : [{ type: 'academy.accounts.staff-role-given.v1', data }];
      case 'remove':
        return isHeld ? [{ type: 'academy.accounts.staff-role-removed.v1', data }] : [];
    }
  },

  evolve(held, { type, data }) {
    if (type === 'academy.accounts.staff-role-given.v1') return [...held, data];
    return held.filter((each) => !isSame(each, data));
  },
};

export const staffStream = (userId: string) => ({
  name: `staff-${userId}`,
  decider: staffDecider,
  owner: userId,
});
