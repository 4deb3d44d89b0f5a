import type { RequestContext } from '@academy/contracts';
import type { IdempotentCall } from '../idempotency/idempotency.service';

export interface Envelope {
  secret: string;
  /** Absent from a ping. */
  request?: RequestContext & { input: unknown };
  streamed?: boolean;
  /** With this, the answer is an `IdempotentAnswer`. */
  idempotent?: IdempotentCall;
}

/** A streamed call gets many. One with neither field only shows that the replica is alive. */
export interface StreamPacket {
  part?: unknown;
  answer?: unknown;
}

export const pingPattern = (service: string) => `${service}.ping`;

// Errors of the transport. With either, the call was not run.
export const DRAINING = 'This replica is stopping';
export const WRONG_SECRET = 'SERVICE_SECRET differs between the gateway and the service';
