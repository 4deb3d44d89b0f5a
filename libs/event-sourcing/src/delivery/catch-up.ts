import type { Database } from '@academy/platform';
import { mergeByTime } from './merge-by-time';
import type { Inbox } from './inbox';
import { readLog } from '../store/log-pages';
import { getPublisher } from '../features/apply-projections';

/**
 * Fills an inbox with the history of each type that its service newly subscribes to.
 * Run it before joining the bus. It reads the publishers' logs, where a replay over the bus would
 * deliver the history behind newer events, or not at all while a publisher is down.
 */
export async function catchUp(db: Database, inbox: Inbox): Promise<void> {
  const table = `${db.schema}.subscriptions`;
  // A type that is dropped is forgotten, so that a release that wants it again fills the gap.
  const known = await db.query<{ type: string }>(
    `with dropped as (delete from ${table} where type <> all($1)) select type from ${table}`,
    [[...inbox.types]],
  );
  const added = [...inbox.types].filter((type) => !known.some((row) => row.type === type));
  if (added.length === 0) return;

  const logs = [];
  for (const publisher of [...new Set(added.map(getPublisher))].sort()) {
    const hasStarted = await db.hasTable(`${publisher}.events`);
    if (hasStarted) logs.push(readLog(db, publisher, added));
  }
  for await (const events of mergeByTime(logs)) await inbox.receive(events);
  await db.query(`insert into ${table} (type) select unnest($1::text[]) on conflict do nothing`, [
    added,
  ]);
}
