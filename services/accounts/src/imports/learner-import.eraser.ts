import { ImmediateEraser, type AccountErasure } from '../erasure/immediate-eraser.decorator';
import { LearnerImportRepository } from './learner-import.repository';

/** A row that waited in an import would make the account again. */
@ImmediateEraser()
export class LearnerImportEraser implements ImmediateEraser {
  constructor(private readonly imports: LearnerImportRepository) {}

  async erase({ releasedMailbox }: AccountErasure): Promise<void> {
    if (releasedMailbox) await this.imports.deleteWaitingByEmail(releasedMailbox);
  }
}
