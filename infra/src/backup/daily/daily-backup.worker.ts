import { DAY, HOUR, MINUTE, SECOND, Worker, type Platform } from '@academy/platform';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Pool } from 'pg';
import { JournalRepository } from '../journal/journal.repository';
import { dailyFile, failureFileIn, prune } from './backup-files';
import { backUpInBackground } from './backup-process';
import { BackupScheduleRepository } from './backup-schedule.repository';

/** A start has the machine to itself for this long. */
const QUIET_START_MS = 10 * SECOND;
/** A replica that has not renewed its claim for this long is taken for dead. */
const CLAIM_MS = 5 * MINUTE;
const RETRY_MS = HOUR;

/** Makes one backup a day, however many replicas run this. */
export class DailyBackupWorker {
  private readonly schedule: BackupScheduleRepository;
  private readonly worker: Worker;
  private readonly notBefore: Date;
  private currentRun?: AbortController;
  private isStopped = false;

  constructor(
    private readonly pool: Pool,
    private readonly platform: Pick<Platform, 'settings' | 'clock' | 'log'>,
    private readonly backUp = backUpInBackground,
  ) {
    this.schedule = new BackupScheduleRepository(pool);
    this.notBefore = platform.clock.after(QUIET_START_MS);
    const step = () => this.runIfDue().then(() => false);
    this.worker = new Worker({ name: 'backups', log: platform.log, pollMs: 2 * SECOND, step });
  }

  start(): void {
    if (this.platform.settings.BACKUPS_KEPT > 0) this.worker.start();
  }

  stop(): Promise<void> {
    this.isStopped = true;
    this.currentRun?.abort();
    return this.worker.stop();
  }

  async runIfDue(): Promise<void> {
    const { clock, log, settings } = this.platform;
    const now = clock.now();
    if (now < this.notBefore || !(await this.schedule.claim(now, clock.after(CLAIM_MS)))) return;

    const failureFile = failureFileIn(settings.backupFolder);
    const currentRun = new AbortController();
    this.currentRun = currentRun;
    if (this.isStopped) currentRun.abort();
    try {
      await this.makeBackup(now, currentRun);
      await rm(failureFile, { force: true });
      await this.schedule.recordSuccess(now, new Date(now.getTime() + DAY));
    } catch (err) {
      if (currentRun.signal.aborted) return this.schedule.postpone(clock.after(MINUTE));

      const { message } = err as Error;
      log.error('The daily backup failed, and will be tried again in an hour', { err });
      await writeFile(failureFile, `${message}\n`).catch(() => undefined);
      await this.schedule.recordFailure(message, clock.after(RETRY_MS));
    }
  }

  private async makeBackup(time: Date, currentRun: AbortController): Promise<void> {
    const { settings } = this.platform;
    const folder = settings.backupFolder;
    const { academyId } = await new JournalRepository(this.pool).readState();
    await mkdir(folder, { recursive: true, mode: 0o700 });

    const ended = new AbortController();
    const watching = this.watch(currentRun, ended.signal);
    try {
      await this.backUp(dailyFile(folder, time, academyId), settings, currentRun.signal);
    } finally {
      ended.abort();
      await watching;
    }
    await prune(folder, academyId, settings.BACKUPS_KEPT);
  }

  /** Keeps the claim, and gives way to a migration or a rebuild that the backup would hold up. */
  private async watch(currentRun: AbortController, ended: AbortSignal): Promise<void> {
    while (!ended.aborted) {
      try {
        await sleep(SECOND, undefined, { signal: ended });
        await this.schedule.postpone(this.platform.clock.after(CLAIM_MS));
        if (await this.schedule.isTableAwaited()) currentRun.abort();
      } catch {
        // The backup has ended, or the database is down, which the backup itself reports.
      }
    }
  }
}
