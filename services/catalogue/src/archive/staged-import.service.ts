import { MAIN_COURSE_ID, Refusal, unavailable, type RequestContext } from '@academy/contracts';
import { Database, Log } from '@academy/platform';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { CourseService } from '../courses/course.service';
import { FileService, type NewFile } from '../files/file.service';
import { ModuleService } from '../modules/module.service';
import { ResourceService } from '../resources/resource.service';
import { ItemIdService } from './item-id.service';
import type { ItemIds } from './item-ids';
import {
  getStreamOwner,
  StagedImportRepository,
  stagedOwnerPrefix,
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
export class StagedImportService implements OnModuleInit {
  constructor(
    private readonly db: Database,
    private readonly repository: StagedImportRepository,
    private readonly courses: CourseService,
    private readonly itemIds: ItemIdService,
    private readonly modules: ModuleService,
    private readonly resources: ResourceService,
    private readonly files: FileService,
    private readonly log: Log,
  ) {}

  /** Before any call is answered, so that nobody sees the half that a crash left. */
  onModuleInit(): Promise<void> {
    return this.finishConfirmed();
  }

  /** Whatever `work` stages under the id and does not apply is dropped. */
  async run<T>(work: (importId: string) => Promise<T>): Promise<T> {
    const id = randomUUID();
    await this.repository.create(id);
    try {
      return await work(id);
    } finally {
      await this.repository.deleteUnconfirmed(id);
    }
  }

  async stage(id: string, step: ImportStep): Promise<void> {
    await this.repository.touch(id);
    await this.repository.addStep(id, step);
  }

  async apply(
    id: string,
    { ids, files }: { ids: ItemIds; files: NewFile[] },
    context: RequestContext,
  ): Promise<void> {
    for (const file of files) {
      if (await this.files.exists({ owner: file.owner, fileId: file.id })) continue;
      await this.repository.touch(id);
      await this.files.save({ ...file, owner: stagedOwnerPrefix(id) + file.owner });
    }

    const isDone = await this.db.transaction(async () => {
      await this.db.lockByName('import');
      if (!(await this.repository.confirm(id, context))) throw unavailable();
      await this.courses.lock();
      await this.itemIds.refuseTaken(ids);
      const isLast = await this.applyBatch(id, context);
      await this.courses.getById(ids.courseId);
      await this.files.releaseStaged(stagedOwnerPrefix(id), files);
      return isLast;
    });
    if (isDone) return;
    await this.finish(id, context).catch((err: unknown) => {
      this.log.error('An import was interrupted', { requestId: context.requestId, err });
      throw interrupted();
    });
  }

  async finishConfirmed(): Promise<void> {
    for (const { id, context } of await this.repository.listConfirmed()) {
      await this.finish(id, context);
    }
  }

  private async finish(id: string, context: RequestContext): Promise<void> {
    let isDone = false;
    while (!isDone) isDone = await this.applyBatch(id, context);
  }

  /** True if it was the last. */
  private applyBatch(id: string, context: RequestContext): Promise<boolean> {
    return this.db.transaction(async () => {
      await this.db.lockByName('import');
      await this.courses.lock();
      const { steps, isLast } = await this.repository.takeBatch(id);
      await this.db.lock(...steps.map(getStreamOwner));
      for (const step of steps) await this.applyStep(step, context);
      return isLast;
    });
  }

  private async applyStep(step: ImportStep, context: RequestContext): Promise<void> {
    const { courseId } = step;
    if ('course' in step) {
      if (step.isNew) await this.courses.create(step.course, context, courseId);
      else await this.courses.edit({ courseId, changes: step.course, mayManage: false }, context);
      return;
    }

    try {
      if (courseId !== MAIN_COURSE_ID) await this.courses.getById(courseId);
      if ('module' in step) await this.modules.import(step.module, context);
      else await this.resources.execute({ ...step.resource, type: 'import', courseId }, context);
    } catch (err) {
      // An admin has just deleted the draft course, moved the item out of it, or shortened a module
      // that was above the size limit. What they did stands.
      if (!(err instanceof Refusal)) throw err;
      this.log.warn('An imported item was left out', { item: getStreamOwner(step), err });
    }
  }
}
