import { MINUTE, SECOND, withTimeout, Worker, type Log } from '@academy/platform';
import { randomUUID } from 'node:crypto';
import type { Pool } from 'pg';
import { EMPTY, JournalFolder, type Extent } from './journal-folder';
import { JournalRepository, type JournalState } from './journal.repository';

/** With no new entry, the head is still written this often, to show that nothing is missing. */
const HEARTBEAT_MS = MINUTE;
/** A writer that has been silent for this long was killed. */
const SILENCE_MS = 3 * HEARTBEAT_MS;
const TIMEOUT_MS = 2 * SECOND;

/**
 * Copies the whole journal to this process's `BACKUP_DIR`, so that any replica's disk has all of it.
 * Entries stay in the database, and a write that fails is made up for by the next that succeeds.
 * Its times are the machine's own, as they are compared with those of other processes.
 */
export class JournalWriter {
  private readonly id = randomUUID();
  private readonly repository: JournalRepository;
  private readonly worker: Worker;
  private running: Promise<unknown> = Promise.resolve();
  private queued?: Promise<void>;
  private written?: { lastEntryId: string | null; at: number };
  private isStopped = false;
  /** Why the folder cannot be written, while it cannot. */
  error?: string;

  constructor(
    pool: Pool,
    private readonly backupFolder: string,
    private readonly log: Log,
  ) {
    this.repository = new JournalRepository(pool);
    // The database may be down, or wait for another service's migration. Others report that.
    const step = () => this.flush().then(() => false);
    this.worker = new Worker({ name: 'journal', log, pollMs: SECOND, step });
  }

  start(): void {
    this.worker.start();
  }

  /** Waits a moment for what has been committed to be on disk. It never fails. */
  flush(timeoutMs = TIMEOUT_MS): Promise<void> {
    this.queued ??= this.running.then(() => {
      this.queued = undefined;
      return this.write();
    });
    this.running = this.queued.catch(() => undefined);
    return withTimeout(timeoutMs, this.queued).catch(() => undefined);
  }

  /** Call it once nothing more can be committed: the last writer marks the journal as ending here. */
  async stop(timeoutMs = 5 * SECOND): Promise<void> {
    await this.worker.stop();
    this.isStopped = true;
    await this.flush(timeoutMs);
  }

  private async write(): Promise<void> {
    const state = await this.repository.readState();
    if (state.hasWaiting) await this.repository.collect();
    else if (this.isUpToDate(state)) return;
    if (!this.isStopped) await this.repository.recordWriter(this.id);

    const folder = new JournalFolder(this.backupFolder, state.id);
    try {
      await this.copyTo(folder, state);
    } catch (error) {
      const { syscall, code } = error as NodeJS.ErrnoException;
      if (!syscall) throw error;
      return this.fail(folder, `Cannot write the journal in ${this.backupFolder} (${code}).`);
    }
    if (!this.written || this.error || !state.folder) {
      await this.repository.recordWritten(this.backupFolder);
    }
    this.error = undefined;
    this.written = { lastEntryId: state.lastEntryId, at: Date.now() };
  }

  private isUpToDate({ lastEntryId }: JournalState): boolean {
    if (!this.written || this.error || this.isStopped) return false;
    return this.written.lastEntryId === lastEntryId && Date.now() - this.written.at < HEARTBEAT_MS;
  }

  private async copyTo(folder: JournalFolder, state: JournalState): Promise<void> {
    const { academyId, startedAt, feedEnd } = state;
    const isOurs = await folder.locked(async () => {
      const lastEntryId = (await folder.head())?.lastEntryId;
      if (lastEntryId && !(await this.repository.hasEntry(lastEntryId))) return false;

      // Asked under the lock, so that of the replicas that share a folder, the last one writes last.
      const isStopped =
        this.isStopped && (await this.repository.removeWriter(this.id, SILENCE_MS)) === 0;
      if (isStopped) await this.repository.collect();

      let extent = await this.findIntactExtent(folder);
      for (;;) {
        const entries = await this.repository.listAfter(extent.lastEntryId);
        if (entries.length === 0 && extent !== EMPTY) break;
        extent = { ...(await folder.append(extent, entries)) };
      }
      const writtenAt = new Date().toISOString();
      await folder.setHead({ ...extent, academyId, startedAt, writtenAt, isStopped, feedEnd });
      return true;
    });
    if (isOurs) return;

    // The database was put back by other means. The file knows more than it does, and must be kept.
    await this.repository.startAfter(state.id);
    const next = await this.repository.readState();
    await this.copyTo(new JournalFolder(this.backupFolder, next.id), next);
  }

  /** A journal that is damaged is written anew. It is read through once, when the process starts. */
  private async findIntactExtent(folder: JournalFolder): Promise<Extent> {
    const head = await folder.head();
    if (!head || !(await folder.reaches(head))) return EMPTY;
    return this.written || (await folder.read(head)).isIntact ? head : EMPTY;
  }

  private async fail(folder: JournalFolder, error: string): Promise<void> {
    await folder.markBehind().catch(() => undefined);
    if (error === this.error) return;
    this.log.error('The journal cannot be written. Its entries wait in the database', { error });
    await this.repository.recordError(error);
    this.error = error;
  }
}
