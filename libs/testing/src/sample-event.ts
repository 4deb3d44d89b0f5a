import type { RecordedEvent } from '@academy/contracts';
import { randomUUID } from 'node:crypto';

export const sampleEvent = (type: string, key: string, data: object = {}): RecordedEvent => ({
  specversion: '1.0',
  id: randomUUID(),
  source: `/academy/${type.split('.')[1]}`,
  type,
  subject: `sample-${randomUUID()}`,
  streamversion: 1,
  partitionkey: key,
  time: new Date().toISOString(),
  requestid: 'sample-request',
  data,
});
