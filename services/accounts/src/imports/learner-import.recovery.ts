import type { JournalEntry, Restore } from '@academy/event-sourcing';

const couldBeUndone = ({ kind, ids }: JournalEntry) =>
  kind === 'account-erased' ||
  kind === 'email-changed' ||
  (kind === 'access-ended' && ids.source === 'grant');

/**
 * The journal has no addresses, so it cannot say whose rows an import still holds. One that went on
 * could bring back an erased account or a withdrawn grant, or invite an address that was given up.
 */
export const importsMayGoOn = ({ entries, isJournalWhole }: Restore) =>
  isJournalWhole && !entries.some(couldBeUndone);
