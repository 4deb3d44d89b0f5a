import { ApiError, hasCode, hasStatus } from '../api/errors';
import { newIdempotencyKey } from '../api/idempotency';
import { backoff } from '../lib/backoff';
import { createStore, type Store } from '../lib/store';
import { combine, isWork, type Change, type Work } from './change';
import type { ChangeStore } from './change-store';

const TYPING_PAUSE_MS = 1000;

export interface Unsaved {
  changes: Work[];
  /** They are waiting for the connection, and not merely on their way. */
  stalled: boolean;
}

export interface ChangeSender {
  send: (change: Change, idempotencyKey: string) => Promise<void>;
  /** Whether the server can be reached, and the cookie is still that of the changes' owner. */
  isReady: () => Promise<boolean>;
  onRefused: (change: Change, error: unknown) => void;
}

/**
 * Saves changes one by one, keeping each until the server takes or refuses it. Work goes in order,
 * and ahead of activity, as a quiz's clock may be running.
 */
export class SaveQueue {
  readonly unsaved: Store<Unsaved>;
  private readonly collectors = new Set<() => void>();
  private lastFlush = Promise.resolve();
  private running = false;
  private stalled: boolean;
  private failures = 0;
  private retry: number | undefined;
  private pause: number | undefined;

  constructor(
    readonly store: ChangeStore,
    private readonly sender: ChangeSender,
  ) {
    this.stalled = store.entries().length > 0;
    this.unsaved = createStore<Unsaved>({ changes: [], stalled: false });
    this.publish();
  }

  start() {
    this.running = true;
    void this.flush();
  }

  stop() {
    this.running = false;
    clearTimeout(this.retry);
  }

  add(change: Change) {
    const older = this.store.entries().findLast((entry) => combine(entry.change, change));
    // While the connection holds, the older one may be on its way already.
    const combined = this.stalled && older ? combine(older.change, change) : null;
    this.store.add(combined ?? change);
    if (combined && older) this.store.remove(older.key);
    this.publish();
    void this.flush();
  }

  /** For work that changes with every key. It is queued once, and sent after a moment. */
  addSoon(change: Work) {
    const json = JSON.stringify(change);
    const older = this.store.entries().filter((entry) => JSON.stringify(entry.change) === json);
    // Under a new key, since the older one goes when a save that is on its way has ended.
    this.store.add(change);
    for (const { key } of older) this.store.remove(key);
    this.publish();
    this.pause ??= window.setTimeout(() => {
      this.pause = undefined;
      void this.flush();
    }, TYPING_PAUSE_MS);
  }

  /** For whatever gathers activity between two changes. Returns the function that removes it. */
  addCollector(collector: () => void): () => void {
    this.collectors.add(collector);
    return () => this.collectors.delete(collector);
  }

  /** Has everything that is still being gathered added to the queue. */
  collect() {
    for (const collector of this.collectors) collector();
  }

  /**
   * A page that is closing has no time to wait its turn, yet another device may be opened next. The
   * changes stay in the store, since nobody will hear whether they arrived.
   */
  sendActivityAtOnce() {
    if (this.stalled) return;
    for (const { change } of this.store.entries()) {
      if (!isWork(change)) this.sender.send(change, newIdempotencyKey()).catch(() => undefined);
    }
  }

  /** Another tab changed the store. It saves its own changes, unless it is closed first. */
  reload() {
    this.publish();
    this.retryLater();
  }

  flush(): Promise<void> {
    this.lastFlush = this.lastFlush.then(() => oneTabAtATime(this.store.name, () => this.drain()));
    return this.lastFlush;
  }

  private async drain() {
    while (this.running) {
      const entries = this.store.entries();
      const next = entries.find(({ change }) => isWork(change)) ?? entries[0];
      this.stalled = next !== undefined && !(await this.deliver(next.change, next.key));
      if (!next) break;
      if (this.stalled) {
        this.failures += 1;
        this.retryLater();
        break;
      }
      this.failures = 0;
      this.store.remove(next.key);
      this.publish();
    }
    this.publish();
  }

  /** False if the change has to wait. */
  private async deliver(change: Change, storeKey: string): Promise<boolean> {
    if (this.stalled && !(await this.sender.isReady())) return false;
    try {
      await this.send(change, storeKey);
    } catch (error) {
      if (!isRefusal(error)) return false;
      this.sender.onRefused(change, error);
    }
    return true;
  }

  /** Work keeps one key through reloads. Activity cannot, since each try sends another age. */
  private async send(change: Change, storeKey: string): Promise<void> {
    try {
      await this.sender.send(change, isWork(change) ? storeKey : newIdempotencyKey());
    } catch (error) {
      // The server cannot say how the first try ended, and a repeat is harmless.
      if (!hasCode(error, 'already_received')) throw error;
      await this.sender.send(change, newIdempotencyKey());
    }
  }

  private retryLater() {
    clearTimeout(this.retry);
    if (this.running)
      this.retry = window.setTimeout(() => void this.flush(), backoff(this.failures));
  }

  private publish() {
    const changes = this.store
      .entries()
      .map((entry) => entry.change)
      .filter(isWork);
    const unsaved = { changes, stalled: this.stalled && changes.length > 0 };
    // Activity passes through every few seconds, and should not draw the lesson again.
    if (JSON.stringify(unsaved) !== JSON.stringify(this.unsaved.get())) this.unsaved.set(unsaved);
  }
}

/** Only the academy's own no is final. A fault, a proxy's page or a Wi-Fi portal's is not. */
const isRefusal = (error: unknown) =>
  error instanceof ApiError &&
  error.body !== null &&
  error.status < 500 &&
  !hasStatus(error, 401, 408, 429);

/** Browsers offer locks only on https and localhost. Elsewhere two tabs may repeat a change. */
async function oneTabAtATime(name: string, work: () => Promise<void>) {
  const locks = navigator.locks as LockManager | undefined;
  // A lock is refused where site data is blocked, and then no other tab shares the store.
  await (locks ? locks.request(name, work).catch(work) : work());
}
