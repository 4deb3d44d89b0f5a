import type { EventType, Recorded } from '@academy/contracts';
import type { Database } from '@academy/platform';
import type { Projection } from './projection';

type Handler = (event: Recorded, db: Database) => Promise<unknown>;

export async function project(db: Database, projections: Projection[], events: Recorded[]) {
  for (const event of events) {
    for (const { on } of projections) {
      await (on[event.type as EventType] as Handler | undefined)?.(event, db);
    }
  }
}

/** A type is `academy.<service>.<fact>.v1`. */
export const publisherOf = (type: string) => type.split('.')[1] ?? '';

export const isOwn = (db: Database, type: string) => publisherOf(type) === db.schema;
