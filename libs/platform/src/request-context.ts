import type { RequestContext, RecordedEvent } from '@academy/contracts';
import { randomUUID } from 'node:crypto';

/** The context of work that no request asked for. */
export const backgroundContext = (): RequestContext => ({ actor: null, requestId: randomUUID() });

/** The context of a reaction, so that one request id follows a call through all its effects. */
export const causedBy = ({ actorid, requestid }: RecordedEvent): RequestContext => ({
  actor: actorid ? { id: actorid } : null,
  requestId: requestid,
});
