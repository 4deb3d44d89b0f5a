import { idsIn, type Restore } from '@academy/event-sourcing';
import type { PoolClient } from 'pg';
import { findJournals } from './find-journals';
import { JournalRepository } from './journal.repository';
import { judgeJournals, type Verdict } from './select-journals';

/**
 * Adds what is newer than the backup to the journal of a database that has just been loaded, which
 * then goes on under a new id. `folders` are where to look, besides the one that the backup names.
 */
export async function carryJournalForward(
  client: PoolClient,
  folders: string[],
  backupTime: string,
) {
  const repository = new JournalRepository(client);
  const backedUp = await repository.state();
  const verdict = judgeJournals(await findJournals(folders, backedUp), backedUp, new Date());

  await repository.collect();
  const entries = await repository.add(verdict.journals.flatMap((journal) => journal.entries));
  await repository.startAfter(backedUp.id);

  const erased = new Set(idsIn(entries, 'account-erased', 'userId'));
  const restore: Restore = {
    backupTime,
    entries,
    isJournalWhole: verdict.doubts.length === 0,
    accountIds: (await repository.accountIds()).filter((id) => !erased.has(id)),
    feedEnd: feedEndIn(verdict),
  };
  return { restore, verdict, next: await repository.state() };
}

function feedEndIn({ journals, doubts }: Verdict): number | null {
  const isKnown = doubts.length === 0 && journals.every(({ head }) => head?.isStopped);
  return isKnown ? Math.max(...journals.map(({ head }) => head?.feedEnd ?? 0)) : null;
}
