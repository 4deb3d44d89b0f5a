import type { Origin } from '@academy/contracts';

export interface Envelope {
  secret: string;
  /** Absent from a ping. */
  asked?: Origin & { input: unknown };
}

export const pingOf = (service: string) => `${service}.ping`;

// Errors of the transport. With either, the call was not run.
export const DRAINING = 'This replica is stopping';
export const WRONG_SECRET = 'SERVICE_SECRET differs between the gateway and the service';
