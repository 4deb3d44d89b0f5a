import type { Profile } from './profile.entity';

/** Older accounts that share a mailbox differ in more than letter case and composition. */
export const isSpeltAs = (typed: string, { email }: Profile) =>
  typed.trim().normalize('NFC').toLowerCase() === email;

/** The account that is spelt as typed, then the one in normal form, then any other. */
export function sortBySpelling(typed: string, profiles: Profile[]): Profile[] {
  const distance = (profile: Profile) => {
    if (isSpeltAs(typed, profile)) return 0;
    return profile.mailbox ? 2 : 1;
  };
  return profiles.toSorted((a, b) => distance(a) - distance(b) || a.id.localeCompare(b.id));
}
