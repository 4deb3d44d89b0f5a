import type { ProfileEntity } from './profile.entity';

/** Older accounts that share a mailbox differ in more than letter case and composition. */
export const isSpeltAs = (typed: string, { email }: ProfileEntity) =>
  typed.trim().normalize('NFC').toLowerCase() === email;

/** The account that is spelt as typed, then the one in normal form, then any other. */
export function sortBySpelling(typed: string, profiles: ProfileEntity[]): ProfileEntity[] {
  const distance = (profile: ProfileEntity) => {
    if (isSpeltAs(typed, profile)) return 0;
    return profile.mailbox ? 2 : 1;
  };
  return profiles.toSorted((a, b) => distance(a) - distance(b) || a.id.localeCompare(b.id));
}
