import {
  notFound,
  type Actor,
  type InputOf,
  type LearnerImport,
  type LearnerImportProgress,
  type RequestContext,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { ColumnMatchRepository, Database, isMatchConfirmed } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { LearnerImportRepository, type ImportTerms } from './learner-import.repository';
import { LearnerImportWorker } from './learner-import.worker';
import type { LearnerRow } from './parsing/learner-row';
import { readLearners } from './parsing/read-learners';

/** An import is confirmed in one transaction. `LearnerImportWorker` then makes its accounts. */
@Injectable()
export class LearnerImportService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly imports: LearnerImportRepository,
    private readonly columnMatches: ColumnMatchRepository,
    private readonly worker: LearnerImportWorker,
  ) {}

  /** Previews the file. With `apply`, a file that has no problems is also confirmed. */
  async import(
    input: InputOf<'accounts.import-learners'>,
    context: RequestContext<Actor>,
  ): Promise<LearnerImport> {
    const file = Buffer.from(input.base64, 'base64');
    const remembered = await this.columnMatches.findAll();
    const { rows, newMatch, ...notes } = await readLearners(file, input, remembered);
    if (newMatch && isMatchConfirmed(input, notes.problems))
      await this.columnMatches.save(newMatch);

    const registered = await this.imports.findRegisteredAddresses(rows.map((row) => row.email));
    const learners = rows.map((row) => ({ ...row, exists: registered.has(row.email) }));

    const shouldConfirm = input.apply && notes.problems.length === 0;
    const importId = shouldConfirm ? await this.confirm(rows, input, context) : null;
    // The gateway says that it is applied, if it waits for that.
    return { ...notes, applied: false, importId, learners };
  }

  async getProgress(importId: string): Promise<LearnerImportProgress> {
    const progress = await this.imports.findProgress(importId);
    if (!progress) throw notFound('Import');
    return progress;
  }

  listUnfinished(): Promise<LearnerImportProgress[]> {
    return this.imports.listUnfinished();
  }

  /** The places in the file's list of those learners who had an account already. */
  listExistingIndexes(importId: string): Promise<number[]> {
    return this.imports.listExistingIndexes(importId);
  }

  private async confirm(
    rows: LearnerRow[],
    terms: ImportTerms,
    context: RequestContext<Actor>,
  ): Promise<string> {
    const importId = await this.db.transaction(async () => {
      await this.store.recordAction(context);
      return this.imports.create(rows, terms, context);
    });
    this.worker.wake();
    return importId;
  }
}
