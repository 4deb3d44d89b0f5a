import { idsIn, latestBy, type JournalEntry, type Restore } from '@academy/event-sourcing';
import type { ProfileRepository } from './profile.repository';

/** The admin who took over may be newer than the backup, so a recovery may remove the last one. */
export const ENOUGH_ADMINS = Infinity;

/** Each account's newest journal entry of this kind, for the accounts that exist by now. */
export async function latestEntryByAccount(
  kind: string,
  { entries }: Restore,
  profiles: ProfileRepository,
): Promise<Map<string, JournalEntry>> {
  const latest = latestBy('userId', [kind], entries);
  const existing = new Set(await profiles.listExistingIds([...latest.keys()]));
  return new Map([...latest].filter(([userId]) => existing.has(userId)));
}

/** The hashes of the tokens that were revoked. If the journal has gaps, any may have been. */
export function revokedTokens(
  kind: string,
  { entries, isJournalWhole }: Restore,
): string[] | 'all' {
  return isJournalWhole ? idsIn(entries, kind, 'token_hash') : 'all';
}
