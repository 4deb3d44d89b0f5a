import type { RecordedEvent } from '@academy/contracts';

/** A row of a service's `events` table. */
export interface EventRow {
  id: string;
  stream: string;
  version: number;
  type: string;
  key: string;
  data: unknown;
  time: Date;
  actor_id: string | null;
  request_id: string;
}

export const EVENT_COLUMNS = 'id, stream, version, type, key, data, time, actor_id, request_id';

export function toRecordedEvent(service: string, row: EventRow): RecordedEvent {
  return {
    specversion: '1.0',
    id: row.id,
    source: `/academy/${service}`,
    type: row.type,
    subject: row.stream,
    streamversion: row.version,
    partitionkey: row.key,
    time: row.time.toISOString(),
    requestid: row.request_id,
    ...(row.actor_id && { actorid: row.actor_id }),
    data: row.data,
  };
}
