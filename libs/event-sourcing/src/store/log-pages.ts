import type { RecordedEvent } from '@academy/contracts';
import type { Database } from '@academy/platform';
import { withinBatchSize } from './batch-size';
import { EVENT_COLUMNS, toRecordedEvent, type EventRow } from './event-row';

const PAGE = 200;

interface PagedQuery {
  /** It ends in a `where` clause. */
  select: string;
  values: unknown[];
  /** The column that can be large. */
  payload: 'data' | 'event';
  /** The position to begin behind. */
  after?: number;
}

/** Reads a query's rows in pages, by position. */
export async function* pages<Row>(db: Database, query: PagedQuery): AsyncGenerator<Row[]> {
  const { select, values, payload } = query;
  const page = `${select} and position > $${values.length + 1} order by position limit ${PAGE}`;
  let after = String(query.after ?? 0);
  for (;;) {
    const rows: (Row & { position: string })[] = await db.query(withinBatchSize(page, payload), [
      ...values,
      after,
    ]);
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    after = last.position;
  }
}

/**
 * A service's events of these types, as stored, as far as its log went when this began. An event
 * that commits late may be left out, but then so is every later one of its key: they wait for its
 * lock, so they lie past that end.
 */
export async function* readLog(
  db: Database,
  service: string,
  types: string[],
): AsyncGenerator<RecordedEvent[]> {
  const [end] = await db.query<{ max: string | null }>(
    `select max(position) from ${service}.events`,
  );
  const rowPages = pages<EventRow>(db, {
    select: `select position, ${EVENT_COLUMNS} from ${service}.events
      where position <= $1 and type = any($2)`,
    values: [end?.max, types],
    payload: 'data',
  });
  for await (const rows of rowPages) yield rows.map((row) => toRecordedEvent(service, row));
}
