import {
  type Account,
  hasFullAccess,
  MAIN_COURSE_ID,
  type ManagedUser,
  PENDING_COURSE,
  toAccessFacts,
} from '@academy/contracts';
import type { Settings } from '@academy/platform';

export const toManagedUser = (account: Account, settings: Settings): ManagedUser => ({
  ...account,
  enrolled: account.courseIds.includes(MAIN_COURSE_ID),
  hasAccess: hasFullAccess(toAccessFacts(account, settings.ACCESS_MODE), PENDING_COURSE),
});

/** The full name, or the address of someone who has given none. */
export const toFullName = ({ firstName, lastName, email }: Account) =>
  [firstName, lastName].filter(Boolean).join(' ') || email;
