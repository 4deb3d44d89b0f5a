import type { Recorded } from '@academy/contracts';
import type { Database } from '@academy/platform';
import { withinBatchSize } from './batch-size';
import { EVENT_COLUMNS, recorded, type EventRow } from './event-row';

const PAGE = 200;

/** Reads `select`, which ends in a `where` clause, in pages by position. */
export async function* pages<Row>(
  db: Database,
  select: string,
  payload: 'data' | 'event',
  values: unknown[] = [],
): AsyncGenerator<Row[]> {
  const page = `${select} and position > $${values.length + 1} order by position limit ${PAGE}`;
  let after: string | undefined = '0';
  while (after) {
    const rows: (Row & { position: string })[] = await db.query(withinBatchSize(page, payload), [
      ...values,
      after,
    ]);
    if (rows.length > 0) yield rows;
    after = rows.at(-1)?.position;
  }
}

/**
 * A service's log as far as it went when this began. An event that commits late may be left out,
 * but then so is every later one of its key: they wait for its lock, so they lie past that end.
 */
export async function* logOf(
  db: Database,
  service: string,
  types?: string[],
): AsyncGenerator<Recorded[]> {
  const [end] = await db.query<{ max: string | null }>(
    `select max(position) from ${service}.events`,
  );
  const select = `select position, ${EVENT_COLUMNS} from ${service}.events
                  where position <= $1 and ($2::text[] is null or type = any($2))`;

  for await (const rows of pages<EventRow>(db, select, 'data', [end?.max, types ?? null])) {
    yield rows.map((row) => recorded(service, row));
  }
}
