import { JobQueue, SECOND } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { StagedImportRepository } from './staged-import.repository';
import { StagedImportService } from './staged-import.service';

/** Finishes or removes the imports that a crash has interrupted. */
@Injectable()
export class StagedImportJob {
  constructor(jobs: JobQueue, imports: StagedImportService, repository: StagedImportRepository) {
    jobs.every(30 * SECOND, 'finish-imports', async () => {
      await imports.finishConfirmed();
      await repository.deleteUnconfirmed();
    });
  }
}
