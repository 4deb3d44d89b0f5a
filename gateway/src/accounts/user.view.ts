import {
  type AccessFacts,
  type Account,
  type GuardedCourse,
  hasFullAccess,
  type ManagedUser,
  toAccessFacts,
  type User,
} from '@academy/contracts';
import { listPermissions } from '../routing';
import { withholdRights } from './withheld-rights';

/** What decides the `hasAccess` of a user. */
export interface AccessTerms {
  course: GuardedCourse;
  accessMode: AccessFacts['accessMode'];
}

export const hasAccess = (account: Account, { course, accessMode }: AccessTerms) =>
  hasFullAccess(toAccessFacts(account, accessMode), course);

/** Permissions that wait for two-step sign-in are listed, so that the app leads to its set-up. */
export const toUser = (account: Account, terms: AccessTerms): User => ({
  ...account,
  ...listPermissions(account),
  hasAccess: hasAccess(withholdRights(account), terms),
});

export const toManagedUser = (account: Account, terms: AccessTerms): ManagedUser => ({
  ...account,
  enrolled: account.courseIds.includes(terms.course.id),
  hasAccess: hasAccess(account, terms),
});

/** The full name, or the address of someone who has given none. */
export const toFullName = ({ firstName, lastName, email }: Account) =>
  [firstName, lastName].filter(Boolean).join(' ') || email;
