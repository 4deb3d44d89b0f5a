import { type Account, hasFullAccess, type ManagedUser, toAccessFacts } from '@academy/contracts';
import type { Settings } from '@academy/platform';

export const toManagedUser = (account: Account, settings: Settings): ManagedUser => ({
  ...account,
  hasAccess: hasFullAccess(toAccessFacts(account, settings.ACCESS_MODE)),
});

/** The full name, or the address of someone who has given none. */
export const toFullName = ({ firstName, lastName, email }: Account) =>
  [firstName, lastName].filter(Boolean).join(' ') || email;
