import { conflict, Refusal, type Idempotency } from '@academy/contracts';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, SECOND, type Clock } from '../clock';
import type { Database } from '../database/database';
import { withTransactionHook } from '../database/transaction';
import type { Log } from '../log';
import { hashOfToken } from '../token';
import { decryptAnswer, encryptAnswer } from './answer-cipher';
import { IdempotencyRepository, type Claim, type StoredClaim } from './idempotency.repository';

export interface IdempotentCall extends Idempotency {
  /** Tells the calls of one request apart. */
  step: string;
}

export interface IdempotentAnswer {
  answer: unknown;
  /** The work was done for an earlier request, and this is the answer that it got. */
  replayed: boolean;
}

const RETENTION_MS = DAY;
const POLL_MS = 50;
const DELETE_BATCH_SIZE = 500;

const keyReused = () =>
  new Refusal(422, 'idempotency_key_reused', 'This key was used for a different request.', {
    'Idempotency-Key': 'Was used for a different request',
  });

const alreadyReceived = () =>
  conflict('already_received', 'This was received already. Reload the page to see the result.');

/**
 * Runs a call once for each key. The key is claimed inside the call's first transaction, so it is
 * stored exactly when the work is, whatever crashes. A call with no transaction leaves no trace.
 */
export class IdempotencyService {
  private readonly claims: IdempotencyRepository;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly log: Log,
    /** How long a repeat waits for the first run's answer: within the gateway's deadline. */
    private readonly waitMs = 8 * SECOND,
  ) {
    this.claims = new IdempotencyRepository(db);
  }

  async run(call: IdempotentCall, work: () => Promise<unknown>): Promise<IdempotentAnswer> {
    const { key, step, fingerprint } = call;
    const claim = { keyHash: hashOfToken(key), step, fingerprint, holder: randomUUID() };
    const deadline = performance.now() + this.waitMs;

    for (;;) {
      const earlier = await this.findEarlierClaim(claim);
      if (earlier?.answer)
        return { answer: await decryptAnswer(earlier.answer, key), replayed: true };

      if (!earlier) {
        const done = await this.tryFirst(claim, key, work);
        if (done) return done;
      }
      if (performance.now() > deadline) throw alreadyReceived();
      await sleep(POLL_MS);
    }
  }

  /** For a worker. */
  async step(): Promise<boolean> {
    return (
      (await this.claims.deleteExpired(this.clock.now(), DELETE_BATCH_SIZE)) === DELETE_BATCH_SIZE
    );
  }

  private async findEarlierClaim(claim: Claim): Promise<StoredClaim | undefined> {
    const stored = await this.claims.listByKey(claim.keyHash);
    if (stored.some(({ fingerprint }) => fingerprint !== claim.fingerprint)) throw keyReused();
    return stored.find(({ step }) => step === claim.step);
  }

  /** Null if another run of the same call came first after all. */
  private async tryFirst(
    claim: Claim,
    key: string,
    work: () => Promise<unknown>,
  ): Promise<IdempotentAnswer | null> {
    const run = { hasClaim: false, isOvertaken: false };
    const claimOnce = async () => {
      if (run.hasClaim) return;
      run.isOvertaken ||= !(await this.claims.claim(claim, this.clock.after(RETENTION_MS)));
      if (run.isOvertaken) throw alreadyReceived();
      this.db.afterCommit(() => (run.hasClaim = true));
    };

    try {
      const answer = await withTransactionHook(claimOnce, work);
      if (run.isOvertaken) return null;
      if (run.hasClaim) await this.storeAnswer(claim, key, answer);
      return { answer, replayed: false };
    } catch (error) {
      if (run.isOvertaken) return null;
      if (!isDefiniteRefusal(error)) throw error;

      if (run.hasClaim) await this.claims.release(claim);
      // What it was refused for may be the work of another run: a thing that is deleted by now.
      else if (await this.findEarlierClaim(claim)) return null;
      throw error;
    }
  }

  /** The work is done, so a failure here must not tell the caller that it is not. */
  private async storeAnswer(claim: Claim, key: string, answer: unknown): Promise<void> {
    try {
      await this.claims.saveAnswer(claim, await encryptAnswer(answer, key));
    } catch (err) {
      this.log.warn('An answer could not be kept for a repeat of its request', { err });
    }
  }
}

/** After one of these the call may run again. After a crash or an outage, nobody knows that. */
const isDefiniteRefusal = (error: unknown) =>
  error instanceof Refusal && error.statusCode !== 500 && error.code !== 'unavailable';
