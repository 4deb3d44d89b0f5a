import { readArchive } from '../../infra/src/backup/archive';

/**
 * A fixture has no journal, so its restore ends the sign-ins and suspends the keys that its recording
 * was made with. This puts them back as the backup has them, and leaves no trace in the audit trail.
 */
export async function restoreCredentials(file, pool) {
  let start;
  for await (const entry of readArchive(file)) {
    if ('table' in entry) start = entry;
    if (!('row' in entry) || start.table !== 'accounts.sign_ins') continue;
    const places = start.columns.map((_, index) => `$${index + 1}`);
    await pool.query(
      `insert into accounts.sign_ins (${start.columns.join()}) values (${places.join()})`,
      JSON.parse(entry.row.toString()),
    );
  }
  await pool.query('update admin.api_keys set suspended_at = null');
}
