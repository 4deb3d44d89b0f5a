import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from './log';

export interface WorkerOptions {
  name: string;
  log: Log;
  /** How long to rest when nothing wakes it. */
  pollMs: number;
  /** Does a bounded amount of work, and says whether more is waiting. */
  step: () => Promise<boolean>;
  /** A cheaper question than `step`. If nothing woke the worker, it steps only after a yes. */
  mayHaveWork?: () => Promise<boolean>;
}

/** A pause after waking, so that a burst of commits is handled as one batch. */
const BATCH_WINDOW_MS = 10;
const MAX_BACKOFF_MS = 5000;

/** A background loop that waits out failures. */
export class Worker {
  private static readonly started = new Set<Worker>();

  private running?: Promise<void>;
  private woken = false;
  private endWait?: () => void;
  private stopping = false;

  constructor(private readonly options: WorkerOptions) {}

  /** For a clock that has jumped: work that has become due need not wait for the next poll. */
  static wakeAll(): void {
    for (const worker of Worker.started) worker.wake();
  }

  start(): void {
    Worker.started.add(this);
    this.running ??= this.run();
  }

  wake(): void {
    this.woken = true;
    this.endWait?.();
  }

  /** Lets the current step finish. */
  async stop(): Promise<void> {
    Worker.started.delete(this);
    this.stopping = true;
    this.wake();
    await this.running;
  }

  private async run(): Promise<void> {
    const { name, log, pollMs } = this.options;
    let failures = 0;

    while (!this.stopping) {
      try {
        const more = await this.stepIfNeeded();
        failures = 0;
        if (more) this.woken = true;
        else await this.waitForWork(pollMs);
      } catch (err) {
        log.warn('Background work failed and will be tried again', { worker: name, err });
        await this.backOff(++failures);
      }
    }
  }

  private async stepIfNeeded(): Promise<boolean> {
    const { step, mayHaveWork } = this.options;
    const wasWoken = this.woken;
    this.woken = false;
    if (!wasWoken && mayHaveWork && !(await mayHaveWork())) return false;
    return step();
  }

  private async waitForWork(milliseconds: number): Promise<void> {
    if (!this.woken) {
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, milliseconds);
        this.endWait = () => {
          clearTimeout(timer);
          resolve();
        };
      });
      this.endWait = undefined;
    }
    await sleep(BATCH_WINDOW_MS);
  }

  /** New work does not cut this short, or a busy academy would hammer whatever is down. */
  private async backOff(failures: number): Promise<void> {
    const until = performance.now() + Math.min(MAX_BACKOFF_MS, 50 * 2 ** failures);
    while (!this.stopping && performance.now() < until) await sleep(50);
  }
}
