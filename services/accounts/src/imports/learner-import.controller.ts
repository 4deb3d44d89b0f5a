import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { LearnerImportService } from './learner-import.service';

@Controller()
export class LearnerImportController {
  constructor(private readonly imports: LearnerImportService) {}

  @HandleCall('accounts.import-learners')
  import(request: CallRequest<'accounts.import-learners'>) {
    return this.imports.import(request.input, request);
  }

  @HandleCall('accounts.learner-import')
  getProgress({ input }: CallRequest<'accounts.learner-import'>) {
    return this.imports.getProgress(input.id);
  }

  @HandleCall('accounts.unfinished-learner-imports')
  listUnfinished() {
    return this.imports.listUnfinished();
  }

  @HandleCall('accounts.learner-import-existing')
  listExistingIndexes({ input }: CallRequest<'accounts.learner-import-existing'>) {
    return this.imports.listExistingIndexes(input.id);
  }
}
