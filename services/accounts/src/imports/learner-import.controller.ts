import { notFound, type CallRequest } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { HandleCall, Database, withColumnMemory } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { ImportWorker } from './learner-import.worker';
import { knownAddresses } from './known-addresses';
import { LearnerImportRepository, type LearnerRow } from './learner-import.repository';
import { readLearners } from './parsing/read-learners';

/** An import is confirmed in one transaction. `ImportWorker` then makes its accounts. */
@Controller()
export class LearnerImportController {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly imports: LearnerImportRepository,
    private readonly worker: ImportWorker,
  ) {}

  @HandleCall('accounts.import-learners')
  async import(request: CallRequest<'accounts.import-learners'>) {
    const { base64, apply } = request.input;
    const { rows, ...notes } = await withColumnMemory(this.db, request.input, (remembered) =>
      readLearners(Buffer.from(base64, 'base64'), request.input, remembered),
    );

    const addresses = rows.map(({ email }) => email);
    const known = await knownAddresses(this.db, addresses);
    const learners = rows.map((row) => ({ ...row, exists: known.has(row.email) }));

    const importId =
      apply && notes.problems.length === 0 ? await this.confirm(rows, request) : null;
    // The gateway says that it is applied, if it waits for that.
    return { ...notes, applied: false, importId, learners };
  }

  @HandleCall('accounts.learner-import')
  async progress({ input }: CallRequest<'accounts.learner-import'>) {
    const progress = await this.imports.progressOf(input.id);
    if (!progress) throw notFound('Import');
    return progress;
  }

  @HandleCall('accounts.unfinished-learner-imports')
  unfinished() {
    return this.imports.unfinished();
  }

  @HandleCall('accounts.learner-import-existing')
  existing({ input }: CallRequest<'accounts.learner-import-existing'>) {
    return this.imports.existingIn(input.id);
  }

  private async confirm(rows: LearnerRow[], request: CallRequest<'accounts.import-learners'>) {
    const id = await this.db.transaction(async () => {
      await this.store.recordAction(request);
      return this.imports.add(rows, request.input.invite, request);
    });
    this.worker.wake();
    return id;
  }
}
