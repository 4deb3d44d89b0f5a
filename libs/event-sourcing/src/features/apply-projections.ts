import type { EventOf, EventType, RecordedEvent } from '@academy/contracts';
import type { Database } from '@academy/platform';
import type { AnyProjection } from './projection';

type Handler = (event: RecordedEvent) => Promise<unknown>;

/** Gives each projection the events that it takes, in order. They are upcast already. */
export async function applyProjections(
  projections: AnyProjection[],
  events: RecordedEvent[],
): Promise<void> {
  for (const event of events) {
    for (const projection of projections) {
      if (!('on' in projection)) continue;
      const handle = projection.on[event.type as EventType] as Handler | undefined;
      await handle?.(event);
    }
  }
  for (const projection of projections) {
    if ('on' in projection) continue;
    const wanted = events.filter(({ type }) => projection.types.includes(type as EventType));
    if (wanted.length > 0) await projection.apply(wanted as EventOf<EventType>[]);
  }
}

export const getEventTypes = (projection: AnyProjection): readonly string[] =>
  'on' in projection ? Object.keys(projection.on) : projection.types;

/** A type is `academy.<service>.<what happened>.v1`. */
export const getPublisher = (type: string) => type.split('.')[1] ?? '';

export const isOwn = (db: Database, type: string) => getPublisher(type) === db.schema;
