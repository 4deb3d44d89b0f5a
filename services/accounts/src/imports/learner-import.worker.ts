import { Refusal } from '@academy/contracts';
import { Database, HOUR, JobQueue } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { isDuplicateEmail } from '../account/profile.repository';
import { ImportBatchService, type SavedLearner } from './import-batch.service';
import { ImportThrottleService } from './import-throttle.service';
import { LearnerImportRepository } from './learner-import.repository';

/** One of the batch's addresses was registered, or its account erased, as it was being saved. */
const isLostRace = (error: unknown) =>
  isDuplicateEmail(error) || (error instanceof Refusal && error.statusCode === 404);

/** Saves confirmed imports, a batch in each transaction. After a crash it goes on where it was. */
@Injectable()
export class LearnerImportWorker {
  private readonly loop = this.jobs.loop('import-learners', () => this.step());

  constructor(
    private readonly db: Database,
    private readonly imports: LearnerImportRepository,
    private readonly batches: ImportBatchService,
    private readonly throttle: ImportThrottleService,
    private readonly jobs: JobQueue,
  ) {
    jobs.every(HOUR, 'forget-imports', () => imports.deleteOld());
  }

  wake(): void {
    this.loop.wake();
  }

  private async step(): Promise<boolean> {
    if (!(await this.imports.hasWaiting())) {
      this.throttle.setLastBatch([]);
      return false;
    }
    await this.throttle.waitForLastBatch();

    try {
      this.throttle.setLastBatch(await this.saveNextBatch());
    } catch (error) {
      // The next step looks the addresses up again.
      if (!isLostRace(error)) throw error;
    }
    return true;
  }

  private saveNextBatch(): Promise<SavedLearner[]> {
    return this.db.transaction(async () => {
      await this.db.lockByName('import');
      await this.imports.discardQueryPlans();
      const batch = await this.imports.findNextBatch();
      if (!batch) return [];

      const learners = await this.batches.save(batch);
      await this.imports.markSaved(batch);
      return learners;
    });
  }
}
