import type { PublicEvent, PublicEventBody } from '@academy/contracts';
import { createHash } from 'node:crypto';
import type { SourceEvent } from './to-public-events';

/** `index` counts the public events that `cause` has made before this one. */
export function toCloudEvent(
  body: PublicEventBody,
  cause: SourceEvent,
  index: number,
  position: number,
): PublicEvent {
  const { learnerId } = body.data;
  return {
    specversion: '1.0',
    id: index === 0 ? cause.id : derivedId(cause.id, body.type),
    source: cause.source,
    subject: learnerId,
    time: cause.time,
    datacontenttype: 'application/json',
    partitionkey: learnerId,
    sequence: String(position).padStart(16, '0'),
    ...body,
  };
}

/** A version 5 UUID, for the second public event that one logged event makes. */
function derivedId(namespace: string, name: string): string {
  const bytes = Buffer.from(namespace.replaceAll('-', ''), 'hex');
  const hash = createHash('sha1').update(bytes).update(name).digest();
  hash.writeUInt8((hash.readUInt8(6) & 0x0f) | 0x50, 6);
  hash.writeUInt8((hash.readUInt8(8) & 0x3f) | 0x80, 8);
  return hash.toString('hex', 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}
