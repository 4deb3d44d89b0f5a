import { upcast, withOlderTypes, type DomainEvent, type RecordedEvent } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { EVENT_COLUMNS, toRecordedEvent, type EventRow } from './event-row';

/** `position` orders events of different streams, where one lock made their writers take turns. */
export type LoggedEvent<Event extends DomainEvent = DomainEvent> = RecordedEvent<Event> & {
  position: number;
};

interface OwnerFilter<Event extends DomainEvent> {
  types?: readonly Event['type'][];
  exceptTypes?: readonly string[];
  limit?: number;
}

/**
 * Reads a service's own events, upcast and oldest first. A question about many owners, or one that
 * is asked often, needs a projection instead.
 */
@Injectable()
export class EventLog {
  constructor(private readonly db: Database) {}

  readStream<Event extends DomainEvent>(stream: string): Promise<LoggedEvent<Event>[]> {
    return this.read('stream = $1 order by version', [stream]);
  }

  async findEvent<Event extends DomainEvent>(
    stream: string,
    version: number,
  ): Promise<LoggedEvent<Event> | undefined> {
    const [event] = await this.read<Event>('stream = $1 and version = $2', [stream, version]);
    return event;
  }

  /** The newest event of each of these streams. */
  readLastEvents<Event extends DomainEvent>(streams: string[]): Promise<LoggedEvent<Event>[]> {
    return this.read(
      `(stream, version) in (
         select stream, max(version) from ${this.db.schema}.events where stream = any($1)
         group by stream
       ) order by position`,
      [streams],
    );
  }

  /** The events of all the streams that have this owner, such as a learner. */
  readByOwner<Event extends DomainEvent>(
    owner: string,
    { types, exceptTypes = [], limit }: OwnerFilter<Event> = {},
  ): Promise<LoggedEvent<Event>[]> {
    return this.read(
      `key = $1 and ($2::text[] is null or type = any($2)) and type <> all($3)
       order by position limit $4`,
      [owner, types ? withOlderTypes(types) : null, withOlderTypes(exceptTypes), limit ?? null],
    );
  }

  private async read<Event extends DomainEvent>(condition: string, values: unknown[]) {
    const { schema } = this.db;
    const rows = await this.db.query<EventRow & { position: string }>(
      `select position, ${EVENT_COLUMNS} from ${schema}.events where ${condition}`,
      values,
    );
    return rows.map((row) => {
      const event = upcast(toRecordedEvent(schema, row)) as RecordedEvent<Event>;
      return { ...event, position: Number(row.position) };
    });
  }
}
