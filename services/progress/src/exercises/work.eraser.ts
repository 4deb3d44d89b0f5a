import { Eraser, type Erasure } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { SubmissionRepository } from './submission.repository';
import { WorkFileRepository } from './work-file.repository';
import { WorkRepository } from './work.repository';

@Eraser()
export class WorkEraser implements Eraser {
  constructor(
    private readonly db: Database,
    private readonly work: WorkRepository,
    private readonly submissions: SubmissionRepository,
    private readonly files: WorkFileRepository,
  ) {}

  async erase({ userId }: Erasure): Promise<void> {
    await this.db.lock(userId);
    await this.work.deleteByLearner(userId);
    await this.submissions.deleteByLearner(userId);
    await this.files.deleteByLearner(userId);
  }
}
