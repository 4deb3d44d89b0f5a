import { isSignedOut, isTemporary } from '../api/errors';
import { backoff } from '../lib/backoff';
import { createStore, type Store } from '../lib/store';
import type { Change } from './change';
import type { ChangeStore } from './change-store';

export interface Unsaved {
  changes: Change[];
  /** They are waiting for the connection, and not merely on their way. */
  stalled: boolean;
}

export interface Courier {
  send: (change: Change) => Promise<void>;
  /** Whether the server can be reached, and the cookie is still that of the changes' owner. */
  isReady: () => Promise<boolean>;
  onRefused: (change: Change, error: unknown) => void;
}

/** Saves changes one by one, in order, keeping each until the server takes or refuses it. */
export class SaveQueue {
  readonly unsaved: Store<Unsaved>;
  private turn = Promise.resolve();
  private running = false;
  private failures = 0;
  private retry: number | undefined;

  constructor(
    readonly store: ChangeStore,
    private readonly courier: Courier,
  ) {
    const changes = store.entries().map((entry) => entry.change);
    this.unsaved = createStore({ changes, stalled: changes.length > 0 });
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
    this.store.add(change);
    this.publish();
    void this.flush();
  }

  /** Another tab changed the store. It saves its own changes, unless it is closed first. */
  reread() {
    this.publish();
    this.retryLater();
  }

  flush(): Promise<void> {
    this.turn = this.turn.then(() => oneTabAtATime(this.store.name, () => this.drain()));
    return this.turn;
  }

  /** Resolves once nothing is left to save. */
  emptied(): Promise<void> {
    return new Promise((resolve) => {
      const check = () => {
        if (this.unsaved.get().changes.length > 0) return;
        unsubscribe();
        resolve();
      };
      const unsubscribe = this.unsaved.subscribe(check);
      check();
    });
  }

  private async drain() {
    while (this.running) {
      const [next] = this.store.entries();
      if (!next) break;
      if (!(await this.deliver(next.change))) {
        this.failures += 1;
        this.publish(true);
        this.retryLater();
        return;
      }
      this.failures = 0;
      this.store.remove(next.key);
      this.publish(false);
    }
    this.publish();
  }

  /** False if the change has to wait. */
  private async deliver(change: Change): Promise<boolean> {
    if (this.unsaved.get().stalled && !(await this.courier.isReady())) return false;
    try {
      await this.courier.send(change);
    } catch (error) {
      if (isTemporary(error) || isSignedOut(error)) return false;
      this.courier.onRefused(change, error);
    }
    return true;
  }

  private retryLater() {
    clearTimeout(this.retry);
    if (this.running)
      this.retry = window.setTimeout(() => void this.flush(), backoff(this.failures));
  }

  private publish(stalled = this.unsaved.get().stalled) {
    const changes = this.store.entries().map((entry) => entry.change);
    this.unsaved.set({ changes, stalled: stalled && changes.length > 0 });
  }
}

/** Browsers offer locks only on https and localhost. Elsewhere two tabs may repeat a change. */
async function oneTabAtATime(name: string, work: () => Promise<void>) {
  const locks = navigator.locks as LockManager | undefined;
  // A lock is refused where site data is blocked, and then no other tab shares the store.
  await (locks ? locks.request(name, work).catch(work) : work());
}
