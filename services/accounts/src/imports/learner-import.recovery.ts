import { tally, type JournalEntry, type Recovery, type Restore } from '@academy/event-sourcing';
import { Injectable } from '@nestjs/common';
import { LearnerImportRepository } from './learner-import.repository';

const couldBeUndone = ({ kind, ids }: JournalEntry) =>
  kind === 'account-erased' ||
  kind === 'email-changed' ||
  kind === 'access-rescheduled' ||
  (kind === 'access-ended' && ids.source === 'grant');

/**
 * The journal has no addresses, so it cannot say whose rows an import still holds. One that went on
 * could bring back an erased account or a withdrawn grant, or invite an address that was given up.
 */
export const canResumeImports = ({ entries, isJournalWhole }: Restore) =>
  isJournalWhole && !entries.some(couldBeUndone);

@Injectable()
export class LearnerImportRecovery implements Recovery {
  constructor(private readonly imports: LearnerImportRepository) {}

  async recover(restore: Restore): Promise<string[]> {
    if (canResumeImports(restore)) return [];
    return tally(
      'Imports of learners that were under way, whose files must be imported again',
      await this.imports.deleteUnfinished(),
    );
  }
}
