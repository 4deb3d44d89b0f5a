import type { RecordedEvent } from '@academy/contracts';
import { isLockConflict, SECOND, type Database } from '@academy/platform';
import { setTimeout as sleep } from 'node:timers/promises';
import type { AnyProjection } from '../features/projection';
import { applyProjections } from '../features/apply-projections';
import { BEGINNING, History, type Checkpoint } from './history';
import { saveVersion } from './projection-versions';
import type { RebuildLease } from './rebuild-lease';
import { ShadowTables } from './shadow-tables';

/** With no more than this in a round, what remains is little enough to do while users wait. */
const SHORT_ROUND = 200;
/** Events may come as fast as they are replayed. */
const MAX_ROUNDS = 10;
/** Under PostgreSQL's one second for deadlocks, so the rebuild gives way and no user's write fails. */
const LOCK_TIMEOUT = '400ms';

/**
 * Fills shadow tables from a projection's history, and swaps them in. The live tables are read and
 * written as usual until then, so each round replays what has happened during the one before.
 */
export class ProjectionRebuild {
  private readonly history = new History(this.db, this.projection);
  private readonly shadows = new ShadowTables(this.db, this.projection.tables);
  private replayedTo = BEGINNING;
  private replayed = 0;

  constructor(
    private readonly db: Database,
    private readonly projection: AnyProjection,
    private readonly lease: RebuildLease,
    private readonly onProgress?: (events: number) => void,
  ) {}

  /** Returns how many events it has replayed. */
  async run(): Promise<number> {
    await this.lease.transaction(() => this.shadows.create());

    for (let round = 1; round <= MAX_ROUNDS; round++) {
      if ((await this.catchUp()) <= SHORT_ROUND) break;
    }
    await this.lease.transaction(() => this.shadows.analyze());

    for (;;) {
      const last = await this.unlessBusy(() => this.swap());
      if (last !== 'busy') return this.replayed + last;
      await this.catchUp();
    }
  }

  private async catchUp(): Promise<number> {
    for (;;) {
      const end = await this.unlessBusy(async () => {
        await this.history.pauseWriters();
        return this.history.checkpoint();
      });
      if (end === 'busy') continue;

      const count = await this.replayTo(end);
      this.replayedTo = end;
      this.replayed += count;
      return count;
    }
  }

  /** A command that has appended an event and waits for these locks projects it into the new tables. */
  private async swap(): Promise<number> {
    await this.db.lockByName('consume');
    await this.shadows.lockLiveTables();
    // Not `replayTo`, whose transactions would lift this one's lock timeout while users wait.
    let count = 0;
    const end = await this.history.checkpoint();
    for await (const events of this.history.readBetween(this.replayedTo, end)) {
      await this.projectIntoShadows(events);
      count += events.length;
    }
    await this.shadows.replaceLiveTables();
    await saveVersion(this.db, this.projection);
    return count;
  }

  private async replayTo(end: Checkpoint): Promise<number> {
    const pages = this.history.readBetween(this.replayedTo, end);
    let count = 0;
    for (;;) {
      const size = await this.lease.transaction(async () => {
        const page = await pages.next();
        if (page.done) return 0;
        await this.projectIntoShadows(page.value);
        return page.value.length;
      });
      if (size === 0) return count;
      count += size;
      this.onProgress?.(this.replayed + count);
    }
  }

  private projectIntoShadows(events: RecordedEvent[]): Promise<void> {
    return this.shadows.redirectSql(() => applyProjections([this.projection], events));
  }

  /** Runs a transaction that others must wait for. If it cannot get its locks soon, it lets them pass. */
  private async unlessBusy<T>(work: () => Promise<T>): Promise<T | 'busy'> {
    try {
      return await this.lease.transaction(async () => {
        await this.db.query(`set local lock_timeout = '${LOCK_TIMEOUT}'`);
        return work();
      });
    } catch (error) {
      if (!isLockConflict(error)) throw error;
      await this.lease.renew();
      await sleep(SECOND);
      return 'busy';
    }
  }
}
