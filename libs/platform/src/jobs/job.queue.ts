import type { RequestContext } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { Clock, HOUR, SECOND } from '../clock';
import { Database } from '../database/database';
import { Log } from '../log';
import { Worker } from '../worker';
import { withoutSecrets } from './redaction';
import type { CircuitBreaker } from './circuit-breaker';
import { JobRepository, type ClaimedJob } from './job.repository';

export interface Job<Payload> {
  /** Stores the job in the open transaction, so that it runs only if that commits. */
  schedule(payload: Payload, context: RequestContext, at?: Date): Promise<void>;
}

interface Definition<Payload> {
  kind: string;
  /** Runs outside any transaction, at least once: a crash can make it run again. */
  run: (payload: Payload, context: RequestContext, jobId: string) => Promise<unknown>;
  /** After these the job has failed, and is kept until an admin retries or discards it. */
  maxAttempts?: number;
  /** A more urgent kind, whose jobs go first. */
  yieldsTo?: string;
  /** Holds back the whole kind while one job after another fails. */
  breaker?: CircuitBreaker;
  /** Brings the stored payload up to date before each attempt, in a transaction. */
  refresh?: (payload: Payload) => Promise<Payload>;
  /** Takes out of a failed job's payload whatever must not be kept. */
  redact?: (payload: Payload) => Payload;
}

/** Thrown by a job that no further attempt can help. */
export class PermanentFailure extends Error {}

/** Thrown by a job that may succeed later, and whose failure says nothing about others of its kind. */
export class IsolatedFailure extends Error {}

const MAX_ERROR_LENGTH = 500;

/** Work that must happen later, or outside a transaction, and must survive a restart. */
@Injectable()
export class JobQueue {
  /** One for each kind, so that a slow mail server delays nothing but mail. */
  readonly workers: Worker[] = [];

  private readonly repository = new JobRepository(this.db, this.clock);

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  define<Payload>(definition: Definition<Payload>): Job<Payload> {
    const { kind } = definition;
    const step = () => this.runNext(definition);
    const worker = new Worker({ name: kind, log: this.log, pollMs: 2 * SECOND, step });
    this.workers.push(worker);

    return {
      schedule: async (payload, { requestId }, at = this.clock.now()) => {
        await this.repository.add(kind, payload, requestId, at);
        this.db.afterCommit(() => {
          worker.wake();
        });
      },
    };
  }

  /** Runs once in each period of the clock, in every replica, so it must be safe to repeat. */
  every(periodMs: number, name: string, run: () => Promise<unknown>): void {
    let lastPeriod: number | undefined;
    const step = async () => {
      const period = Math.floor(this.clock.now().getTime() / periodMs);
      if (period !== lastPeriod) await run();
      lastPeriod = period;
      return false;
    };
    this.workers.push(new Worker({ name, log: this.log, pollMs: SECOND / 2, step }));
  }

  /** Keeps calling `step`, in every replica: at once if it says that more is waiting, or is woken. */
  loop(name: string, step: () => Promise<boolean>): Pick<Worker, 'wake'> {
    const worker = new Worker({ name, log: this.log, pollMs: SECOND, step });
    this.workers.push(worker);
    return worker;
  }

  /** Tries every failing and failed job now, and says how many there were. */
  async retryAll(): Promise<number> {
    const failing = await this.repository.retryFailing();
    return failing + (await this.retryFailed());
  }

  /** Gives one failed job, or all, their attempts anew, and says how many there were. */
  async retryFailed(id?: string): Promise<number> {
    const count = await this.repository.retryFailed(id);
    this.db.afterCommit(() => {
      for (const worker of this.workers) worker.wake();
    });
    return count;
  }

  /** Drops the queued and the failed mail to an address, and takes the address out of mail to others. */
  forgetAddress(address: string): Promise<void> {
    return this.repository.removeAddressFromMail(address);
  }

  private async runNext<Payload>(definition: Definition<Payload>): Promise<boolean> {
    const { kind, yieldsTo, breaker, refresh, run } = definition;
    if (breaker?.isOpen) return false;
    const job = await this.repository.claim<Payload>(kind, yieldsTo);
    if (!job) return false;

    try {
      const payload = refresh ? await this.repository.rewrite(job.id, refresh) : job.payload;
      const context = { actor: null, requestId: job.requestId };
      if (payload !== undefined) await run(payload, context, job.id);
    } catch (error) {
      const isSpecificToJob = error instanceof PermanentFailure || error instanceof IsolatedFailure;
      if (!isSpecificToJob) breaker?.recordFailure();
      await this.handleFailure(definition, job, error);
      return true;
    }
    breaker?.reset();
    await this.repository.remove(job.id);
    return true;
  }

  private async handleFailure<Payload>(
    { kind, maxAttempts = Infinity, redact }: Definition<Payload>,
    { id, attempts, requestId }: ClaimedJob<Payload>,
    error: unknown,
  ): Promise<void> {
    const err = withoutSecrets(error);
    const details = { kind, requestId, attempts, err };
    const reason = err.message.slice(0, MAX_ERROR_LENGTH);

    if (attempts < maxAttempts && !(error instanceof PermanentFailure)) {
      this.log.warn('A job failed and will be tried again', details);
      const pause = Math.min(HOUR, SECOND * 2 ** attempts);
      await this.repository.postpone(id, this.clock.after(pause), reason);
      return;
    }
    this.log.error('A job failed for the last time, and is kept under System', details);
    await this.db.transaction(async () => {
      if (redact) await this.repository.rewrite(id, redact);
      await this.repository.markFailed(id, reason);
    });
  }
}
