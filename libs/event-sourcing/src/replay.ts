import type { Database } from '@academy/platform';

/**
 * Puts a log, or the events of some types, back into its outbox, to be published again with the
 * same ids and in the same order. A service that has an event already ignores it.
 */
export async function replay(db: Database, types?: string[]): Promise<number> {
  const [queued] = await db.query<{ count: number }>(
    `with queued as (
       insert into ${db.schema}.outbox
       select position from ${db.schema}.events where $1::text[] is null or type = any($1)
       on conflict do nothing returning position
     )
     select count(*)::int from queued`,
    [types ?? null],
  );
  return queued?.count ?? 0;
}

/** Has the history replayed of each type that this service has not subscribed to before. */
export async function catchUp(
  subscriber: Database,
  types: ReadonlySet<string>,
  askForReplay: (types: string[]) => Promise<unknown>,
): Promise<void> {
  const table = `${subscriber.schema}.subscriptions`;
  const known = await subscriber.query<{ type: string }>(`select type from ${table}`);
  const added = [...types].filter((type) => !known.some((row) => row.type === type));
  if (added.length === 0) return;

  await askForReplay(added);
  await subscriber.query(`insert into ${table} select unnest($1::text[]) on conflict do nothing`, [
    added,
  ]);
}
