import type { Recorded } from '@academy/contracts';
import type { Database } from '@academy/platform';
import { EVENT_COLUMNS, recorded, type EventRow } from './event-row';
import { isOwn, project } from './project';
import type { Projection } from './projection';

const PAGE = 500;

/**
 * Empties a service's projections and fills them again from its log and inbox. No reaction runs.
 * It is one transaction: readers see the old tables until it ends, and writers wait.
 */
export function rebuild(
  db: Database,
  projections: Projection[],
  onProgress: (events: number) => void = () => undefined,
): Promise<number> {
  return db.transaction(async () => {
    await db.takeTurn('consume');
    await db.query(`lock table ${db.schema}.events in exclusive mode`);
    for (const table of projections.flatMap(({ tables }) => tables)) {
      await db.query(`delete from ${table}`);
    }

    let count = 0;
    for await (const events of history(db)) {
      await project(db, projections, events);
      onProgress((count += events.length));
    }
    return count;
  });
}

async function* history(db: Database): AsyncGenerator<Recorded[]> {
  const received = `select position, event from ${db.schema}.inbox where done and position > $1`;
  for await (const rows of pages<{ event: Recorded }>(db, received)) {
    yield rows.map(({ event }) => event).filter(({ type }) => !isOwn(db, type));
  }

  const logged = `select position, ${EVENT_COLUMNS} from ${db.schema}.events where position > $1`;
  for await (const rows of pages<EventRow>(db, logged)) {
    yield rows.map((row) => recorded(db.schema, row));
  }
}

/** A cursor is safe here, since the locks keep out anything that could commit behind it. */
async function* pages<Row>(db: Database, select: string): AsyncGenerator<Row[]> {
  let after: string | undefined = '0';
  while (after) {
    const rows: (Row & { position: string })[] = await db.query(
      `${select} order by position limit ${PAGE}`,
      [after],
    );
    if (rows.length > 0) yield rows;
    after = rows.at(-1)?.position;
  }
}
