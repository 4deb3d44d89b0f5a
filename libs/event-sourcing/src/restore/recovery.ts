import type { Database, Queries } from '@academy/platform';
import type { JournalEntry } from './journal';

/** What a restore knows about the time since its backup. */
export interface Restore {
  backupTime: string;
  /** The journal's entries that are newer than the backup, oldest first. */
  entries: JournalEntry[];
  /** If not, anything may have been revoked since, and each service fails safe. */
  isJournalWhole: boolean;
  /** The accounts that the academy has after the restore. */
  accountIds: string[];
  /** Its courses, less the drafts. An unfinished restore by a release with one course lists none. */
  courseIds?: string[];
  /** The feed's last number, if the journal saw the academy stop. */
  feedEnd: number | null;
}

/** A service's part in a restore. Each method returns sentences for the operator. */
export interface Recovery {
  /** Runs once, in a transaction, before the service answers any call. */
  recover(restore: Restore): Promise<string[]>;
  /** Runs afterwards, outside a transaction. The service itself tries again if this fails. */
  recoverFromOutside?(): Promise<string[]>;
}

/** Stores the work in the restore's own transaction, so that no crash can skip it. */
export async function scheduleRecovery(db: Queries, restore: Restore): Promise<void> {
  await db.query(`insert into ${db.schema}.unfinished_restores (restore) values ($1)`, [restore]);
}

/** Does the work that a restore has stored, if there is any. */
export function runRecovery(db: Database, recovery: Recovery): Promise<string[]> {
  return db.transaction(async () => {
    const rows = await db.query<{ restore: Restore }>(
      `with taken as (delete from ${db.schema}.unfinished_restores returning position, restore)
       select restore from taken order by position`,
    );
    const report = [];
    for (const { restore } of rows) report.push(...(await recovery.recover(restore)));
    return report;
  });
}

/** For each value of the field, the newest entry of these kinds. */
export function latestBy(field: string, kinds: string[], entries: JournalEntry[]) {
  const latest = new Map<string, JournalEntry>();
  for (const entry of entries) {
    const value = entry.ids[field];
    if (value && kinds.includes(entry.kind)) latest.set(value, entry);
  }
  return latest;
}

/** The values that the field has in entries of this kind. */
export const idsIn = (entries: JournalEntry[], kind: string, field: string) => [
  ...latestBy(field, [kind], entries).keys(),
];

/** A line of a restore's report, unless there is nothing to count. */
export const tally = (what: string, count: number) => (count > 0 ? [`${what}: ${count}`] : []);
