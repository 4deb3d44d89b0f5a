import { MINUTE } from '@academy/platform';
import type { FoundJournal } from './find-journals';
import type { JournalState } from './journal.repository';

/** A running academy writes its head every minute. */
const SILENCE_MS = 10 * MINUTE;

type BackedUp = Pick<JournalState, 'id' | 'startedAt' | 'folder' | 'lastEntryId'>;

export interface JournalSelection {
  /** Those whose entries apply, oldest first. */
  journals: FoundJournal[];
  /** Why they may not hold all that happened since the backup. None, if they do. */
  warnings: string[];
}

/** Chooses the journals that tell what happened after a backup, and says whether they are whole. */
export function selectJournals(
  found: FoundJournal[],
  backedUp: BackedUp,
  now: Date,
): JournalSelection {
  const copies = mostCompleteCopies(found);
  const own = copies.find(({ folder }) => folder.id === backedUp.id);

  // An academy that was restored, and that an older one outlived, was only a trial.
  const isTrial = (startedAt: string, endedAt: string) =>
    copies.some(({ head }) => head && head.startedAt < startedAt && head.writtenAt > endedAt);
  const isLater = (startedAt: string) => !backedUp.folder || startedAt > backedUp.startedAt;
  const later = copies
    .filter((journal) => journal !== own)
    .filter(
      ({ head }) => !head || (isLater(head.startedAt) && !isTrial(head.startedAt, head.writtenAt)),
    )
    .sort((a, b) => (a.head?.startedAt ?? '').localeCompare(b.head?.startedAt ?? ''));
  const journals = [...(own ? [own] : []), ...later];

  const missing = found
    .flatMap(({ successors }) => successors)
    .filter(({ id }) => !copies.some(({ folder }) => folder.id === id))
    .filter(({ startedAt }) => isLater(startedAt) && !isTrial(startedAt, startedAt));

  const warnings = [
    ...findOwnJournalWarnings(own, backedUp),
    ...journals.flatMap((journal, index) =>
      findWarnings(journal, journals[index + 1]?.head?.startedAt ?? now.toISOString()),
    ),
    ...missing.map(
      ({ startedAt, folder }) =>
        `The academy was restored at ${startedAt}, and the journal that it then kept in ${folder} was not found.`,
    ),
  ];
  return { journals, warnings: [...new Set(warnings)] };
}

function mostCompleteCopies(found: FoundJournal[]): FoundJournal[] {
  const writtenAt = ({ head }: FoundJournal) => head?.writtenAt ?? '';
  const ranked = found.toSorted(
    (a, b) => a.entries.length - b.entries.length || writtenAt(a).localeCompare(writtenAt(b)),
  );
  return [...new Map(ranked.map((journal) => [journal.folder.id, journal])).values()];
}

function findOwnJournalWarnings(own: FoundJournal | undefined, { folder, lastEntryId }: BackedUp) {
  if (!own) {
    return [
      folder
        ? `The academy's journal was not found. It was kept in ${folder}.`
        : 'The academy kept no journal when this backup was made.',
    ];
  }
  const isOlder = lastEntryId !== null && !own.entries.some(({ id }) => id === lastEntryId);
  return own.isIntact && isOlder
    ? [`The journal in ${own.folder.path} is older than the backup.`]
    : [];
}

function findWarnings({ folder, head, isIntact, isBehind }: FoundJournal, neededUntil: string) {
  const name = `The journal in ${folder.path}`;
  if (!head || !isIntact) return [`${name} is damaged.`];
  if (isBehind) return [`${name} lacks entries that could not be written.`];

  const isSilent = Date.parse(neededUntil) - Date.parse(head.writtenAt) > SILENCE_MS;
  return isSilent && !head.isStopped
    ? [`${name} breaks off at ${head.writtenAt}, while the academy was running.`]
    : [];
}
