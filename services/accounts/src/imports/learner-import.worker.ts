import { Refusal } from '@academy/contracts';
import { Database, HOUR, JobQueue, violates } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { BatchSaver } from './import-batch.service';
import { ImportPace } from './import-throttle.service';
import { LearnerImportRepository } from './learner-import.repository';

/** One of the batch's addresses was registered, or its account erased, as it was being saved. */
const lostRace = (error: unknown) =>
  violates(error, 'profiles_email') || (error instanceof Refusal && error.statusCode === 404);

/** Saves confirmed imports, a batch in each transaction. After a crash it goes on where it was. */
@Injectable()
export class ImportWorker {
  private readonly loop = this.jobs.loop('import-learners', () => this.step());

  constructor(
    private readonly db: Database,
    private readonly imports: LearnerImportRepository,
    private readonly saver: BatchSaver,
    private readonly pace: ImportPace,
    private readonly jobs: JobQueue,
  ) {
    jobs.every(HOUR, 'forget-imports', () => imports.deleteOld());
  }

  wake(): void {
    this.loop.wake();
  }

  private async step(): Promise<boolean> {
    if (!(await this.imports.hasWaiting())) {
      this.pace.follow([]);
      return false;
    }
    await this.pace.wait();

    try {
      this.pace.follow(await this.saveNext());
    } catch (error) {
      // The next step looks the addresses up again.
      if (!lostRace(error)) throw error;
    }
    return true;
  }

  private saveNext() {
    return this.db.transaction(async () => {
      await this.db.takeTurn('import');
      // A plan that was made for a table of ten rows would read all of it for each learner.
      await this.db.query('discard plans');
      const batch = await this.imports.nextBatch();
      if (!batch) return [];

      const learners = await this.saver.save(batch);
      await this.imports.markSaved(batch);
      return learners;
    });
  }
}
