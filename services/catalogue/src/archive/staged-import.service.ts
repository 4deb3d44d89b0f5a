import { Refusal, unavailable, type RequestContext } from '@academy/contracts';
import { Database, JobQueue, Log, SECOND } from '@academy/platform';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { CourseFile } from '../course-files/course-file';
import { Files } from '../files/file.service';
import { Modules } from '../modules/module.service';
import { Resources } from '../resources/resource.service';
import {
  ownerOf,
  StagedImportsRepository,
  stagedOwner,
  type ImportStep,
} from './staged-import.repository';

const interrupted = () =>
  new Refusal(503, 'unavailable', 'The import was interrupted. It will be finished by itself.');

/**
 * Applies an import wholly or not at all, with no long transaction: the embedded database has one
 * connection, which every request needs. Changes and files are first stored unseen. One short
 * transaction then confirms them, and from there on the import is finished, whatever crashes.
 */
@Injectable()
export class StagedImports implements OnModuleInit {
  constructor(
    private readonly db: Database,
    private readonly staged: StagedImportsRepository,
    private readonly modules: Modules,
    private readonly resources: Resources,
    private readonly files: Files,
    private readonly log: Log,
    jobs: JobQueue,
  ) {
    jobs.every(30 * SECOND, 'finish-imports', async () => {
      await this.finishConfirmed();
      await staged.dropUnconfirmed();
    });
  }

  /** Before any call is answered, so that nobody sees the half that a crash left. */
  onModuleInit(): Promise<void> {
    return this.finishConfirmed();
  }

  /** Whatever `work` stages under the id and does not apply is dropped. */
  async during<T>(work: (importId: string) => Promise<T>): Promise<T> {
    const id = randomUUID();
    await this.staged.open(id);
    try {
      return await work(id);
    } finally {
      await this.staged.dropUnconfirmed(id);
    }
  }

  async stage(id: string, step: ImportStep): Promise<void> {
    await this.staged.touch(id);
    await this.staged.add(id, step);
  }

  async apply(id: string, files: CourseFile[], context: RequestContext): Promise<void> {
    for (const file of files) {
      if (await this.files.has(file)) continue;
      await this.staged.touch(id);
      await this.files.keep({ ...file, owner: stagedOwner(id) + file.owner });
    }

    const isDone = await this.db.transaction(async () => {
      await this.db.lockByName('import');
      if (!(await this.staged.confirm(id, context))) throw unavailable();
      const isLast = await this.applyBatch(id, context);
      await this.files.release(stagedOwner(id), files);
      return isLast;
    });
    if (isDone) return;
    await this.finish(id, context).catch((err: unknown) => {
      this.log.error('An import was interrupted', { requestId: context.requestId, err });
      throw interrupted();
    });
  }

  private async finishConfirmed(): Promise<void> {
    for (const { id, origin } of await this.staged.confirmed()) await this.finish(id, origin);
  }

  private async finish(id: string, context: RequestContext): Promise<void> {
    while (!(await this.applyBatch(id, context)));
  }

  /** True if it was the last. */
  private applyBatch(id: string, context: RequestContext): Promise<boolean> {
    return this.db.transaction(async () => {
      await this.db.lockByName('import');
      const { steps, isLast } = await this.staged.takeBatch(id);
      await this.db.lock(...steps.map(ownerOf));
      for (const step of steps) await this.applyStep(step, context);
      return isLast;
    });
  }

  private async applyStep(step: ImportStep, context: RequestContext): Promise<void> {
    if ('resource' in step) {
      await this.resources.execute({ type: 'import', ...step.resource }, context);
      return;
    }
    await this.modules.import(step.module, context).catch((err: unknown) => {
      // Only a module above the size limit that an admin has just shortened. Their edit stands.
      if (!(err instanceof Refusal)) throw err;
      this.log.warn('An imported module was left out', { moduleId: step.module.id, err });
    });
  }
}
