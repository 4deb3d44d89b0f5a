import type { Call, OpenCall } from '../call';
import type { ServiceName } from '../service-name';

export interface Backlog {
  outbox: number;
  /** Received and not handled, parked events included. */
  inbox: number;
  parked: number;
}

export interface ParkedEvent {
  id: string;
  type: string;
  requestId: string;
  error: string;
  /** How many later events of its key wait behind it. */
  holdsBack: number;
}

export interface FailingJobs {
  kind: string;
  count: number;
  /** The rest are of the one that has failed most. */
  attempts: number;
  /** That of its last attempt. */
  error?: string;
  nextTryAt: string;
  requestId: string;
}

/** A job that is tried no more, and is kept until an admin retries or discards it. */
export interface FailedJob {
  id: string;
  kind: string;
  attempts: number;
  failedAt: string;
  /** That of the last attempt. */
  error: string;
  requestId: string;
  /** Null if the job is not mail. */
  mail: { to: string; subject: string } | null;
}

export interface Workload extends Backlog {
  /** The age of the oldest event that waits in each. */
  lagSeconds: { outbox: number; inbox: number };
  /** The oldest of them. */
  parkedEvents: ParkedEvent[];
  failingJobs: FailingJobs[];
  /** How many jobs have failed for good. */
  failed: number;
  /** The newest of them. */
  failedJobs: FailedJob[];
}

/** An item of `GET /api/admin/system`. */
export interface ServiceStatus {
  name: ServiceName;
  /** Those that this gateway reaches. */
  replicas: number;
  /** Null if it did not answer. */
  workload: Workload | null;
}

export interface Retried {
  retried: number;
}

export interface Discarded {
  discarded: number;
}

// Every service answers these.

type HealthCalls = Record<`${ServiceName}.ready`, OpenCall<null, null>>;

type SystemCalls = Record<`${ServiceName}.workload`, Call<null, Workload>> &
  Record<`${ServiceName}.retry-parked`, Call<{ id?: string }, Retried>> &
  Record<`${ServiceName}.retry-jobs`, Call<null, Retried>> &
  Record<`${ServiceName}.retry-failed-job`, Call<{ id: string }, Retried>> &
  Record<`${ServiceName}.discard-failed-jobs`, Call<{ id?: string }, Discarded>> &
  Record<`${ServiceName}.record-action`, Call<null, null>>;

declare module '../call' {
  interface Calls extends HealthCalls, SystemCalls {}
}
