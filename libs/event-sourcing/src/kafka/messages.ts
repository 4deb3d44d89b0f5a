import { findProblem, Length, refuseUnstorable, type RecordedEvent } from '@academy/contracts';
import { IsLowercase, IsString, IsUUID } from 'class-validator';

const HEADERS = { 'content-type': 'application/cloudevents+json' };

/** One request carries about this much, or else one event alone. */
const REQUEST_BYTES = 500_000;

/** Far above an input's limit, since an event wraps its input. PostgreSQL itself takes thousands. */
const MAX_EVENT_DEPTH = 100;

export interface Message {
  key: string;
  value: string;
  headers: typeof HEADERS;
}

export type Keyed = Pick<RecordedEvent, 'partitionkey'>;

export const messageBytes = ({ value }: Message) => Buffer.byteLength(value);

export function inRequests(events: Keyed[]): Message[][] {
  const requests: Message[][] = [];
  let room = 0;
  for (const event of events) {
    const message = { key: event.partitionkey, value: JSON.stringify(event), headers: HEADERS };
    const size = messageBytes(message);
    if (size > room) {
      requests.push([]);
      room = REQUEST_BYTES;
    }
    requests.at(-1)?.push(message);
    room -= size;
  }
  return requests;
}

/** The fields of an event that an inbox stores in columns of their own. */
class InboxColumns {
  @IsUUID()
  @IsLowercase()
  id!: string;

  @IsString()
  @Length(1, 300)
  type!: string;

  @IsString()
  @Length(1, 300)
  partitionkey!: string;
}

/** Throws on anything that an inbox could not store, which would block its partition for ever. */
export function eventIn(value: Buffer | null): RecordedEvent {
  const event = JSON.parse(value?.toString() ?? '') as Record<string, unknown> | null;
  const problem =
    findProblem(InboxColumns, 'id', event?.id) ??
    findProblem(InboxColumns, 'type', event?.type) ??
    findProblem(InboxColumns, 'partitionkey', event?.partitionkey);
  if (problem) throw new Error(`It is not an event (id, type or partitionkey: ${problem})`);

  refuseUnstorable(event, { maxValues: Infinity, maxDepth: MAX_EVENT_DEPTH });
  return event as unknown as RecordedEvent;
}
