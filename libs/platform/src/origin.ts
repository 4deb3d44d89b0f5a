import type { Origin, Recorded } from '@academy/contracts';
import { randomUUID } from 'node:crypto';

/** The origin of work that no request asked for. */
export const ownInitiative = (): Origin => ({ actor: null, requestId: randomUUID() });

/** The origin of a reaction, so that one request id follows a call through all its effects. */
export const causedBy = ({ actorid, requestid }: Recorded): Origin => ({
  actor: actorid ? { id: actorid } : null,
  requestId: requestid,
});
