import { idsIn, type Restore } from '@academy/event-sourcing';
import type { PoolClient } from 'pg';
import { findJournals } from './find-journals';
import { JournalRepository } from './journal.repository';
import { selectJournals, type JournalSelection } from './select-journals';

/**
 * Adds what is newer than the backup to the journal of a database that has just been loaded, which
 * then goes on under a new id. `folders` are where to look, besides the one that the backup names.
 */
export async function mergeJournals(client: PoolClient, folders: string[], backupTime: string) {
  const repository = new JournalRepository(client);
  const backedUp = await repository.readState();
  const selection = selectJournals(await findJournals(folders, backedUp), backedUp, new Date());

  await repository.collect();
  const entries = await repository.add(selection.journals.flatMap((journal) => journal.entries));
  await repository.startAfter(backedUp.id);

  const erased = new Set(idsIn(entries, 'account-erased', 'userId'));
  const restore: Restore = {
    backupTime,
    entries,
    isJournalWhole: selection.warnings.length === 0,
    accountIds: (await repository.listAccountIds()).filter((id) => !erased.has(id)),
    courseIds: await repository.listCourseIds(),
    feedEnd: feedEndIn(selection),
  };
  return { restore, selection, next: await repository.readState() };
}

function feedEndIn({ journals, warnings }: JournalSelection): number | null {
  const isKnown = warnings.length === 0 && journals.every(({ head }) => head?.isStopped);
  return isKnown ? Math.max(...journals.map(({ head }) => head?.feedEnd ?? 0)) : null;
}
