import {
  type Lessons,
  type ListedModule,
  MAIN_COURSE_ID,
  type Module,
  type ModuleInput,
  type ModuleOutline,
  notFound,
  type RequestContext,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Database, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { CourseService } from '../courses/course.service';
import { FileService } from '../files/file.service';
import { MEDIA_FIELDS, moduleFileLink, moduleFileOwner } from '../files/links';
import { newIdSeed } from './assign-ids';
import { moduleStream, requireModule, type ModuleCommand } from './module.decider';
import { ModuleRepository } from './module.repository';
import { toLearnerOutlines, toLessons, toListedModule } from './module.view';
import { renumber } from './renumber';

@Injectable()
export class ModuleService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly repository: ModuleRepository,
    private readonly courses: CourseService,
    private readonly files: FileService,
    private readonly live: LiveUpdatesService,
  ) {}

  /** In the course's order, with the drafts. */
  async list(courseId: string): Promise<ListedModule[]> {
    await this.courses.getById(courseId);
    return (await this.repository.list(courseId)).map(toListedModule);
  }

  /** With the drafts. */
  countByCourse(): Promise<Map<string, number>> {
    return this.repository.countByCourse();
  }

  async listForLearners(): Promise<ModuleOutline[]> {
    return toLearnerOutlines(await this.repository.listPublished());
  }

  listPublishedVersions(): Promise<Pick<Module, 'id' | 'version'>[]> {
    return this.repository.listPublishedVersions();
  }

  async findById(moduleId: string): Promise<Module | undefined> {
    const { state } = await this.store.load(moduleStream(moduleId));
    return typeof state === 'string' ? undefined : state.module;
  }

  async getById(moduleId: string): Promise<Module> {
    const { state } = await this.store.load(moduleStream(moduleId));
    return requireModule(state);
  }

  async getLessons(moduleId: string): Promise<{ version: number; lessons: Lessons }> {
    const module = await this.getById(moduleId);
    if (module.status !== 'published') throw notFound('Module');
    return { version: module.version, lessons: await toLessons(module) };
  }

  create(input: ModuleInput, context: RequestContext): Promise<Module> {
    return this.db.transaction(async () => {
      const { id: courseId } = await this.courses.getById(input.courseId ?? MAIN_COURSE_ID);
      const moduleId = randomUUID();
      const command: ModuleCommand = {
        type: 'create',
        moduleId,
        input: await this.claimMedia(moduleId, input),
        idSeed: newIdSeed(),
        lastNumber: await this.repository.findHighestNumber(courseId),
      };
      const { state } = await this.execute(moduleId, command, context);
      return requireModule(state);
    });
  }

  edit(moduleId: string, changes: ModuleInput, context: RequestContext): Promise<Module> {
    return this.db.transaction(async () => {
      const command: ModuleCommand = {
        type: 'edit',
        changes: await this.claimMedia(moduleId, changes),
        idSeed: newIdSeed(),
      };
      const { state } = await this.execute(moduleId, command, context);
      return requireModule(state);
    });
  }

  reorder(moduleIds: string[], context: RequestContext): Promise<void> {
    return this.db.transaction(async () => {
      const courseId = (await this.repository.findCourseId(moduleIds[0] ?? '')) ?? MAIN_COURSE_ID;
      const modules = await this.repository.list(courseId);
      await this.db.lock(...modules.map(({ id }) => id));
      // Read again: an edit may have come while this waited for the locks.
      const moves = renumber(await this.repository.list(courseId), moduleIds);
      for (const { id, moduleNumber } of moves) {
        const changes = { moduleNumber };
        await this.execute(id, { type: 'edit', changes, idSeed: newIdSeed() }, context);
      }
    });
  }

  async delete(moduleId: string, context: RequestContext): Promise<void> {
    await this.execute(moduleId, { type: 'delete' }, context);
  }

  import(module: Module, context: RequestContext): Promise<void> {
    return this.db.transaction(async () => {
      await this.db.lock(module.id);
      const { version: eventCount } = await this.store.load(moduleStream(module.id));
      await this.execute(module.id, { type: 'import', module, eventCount }, context);
    });
  }

  async execute(moduleId: string, command: ModuleCommand, context: RequestContext) {
    const { state, events } = await this.store.execute(moduleStream(moduleId), command, context);
    const changed = events.length > 0;
    if (changed) this.live.notify(null, { type: 'modules' });
    return { state, changed };
  }

  /** Makes uploads, and files of other modules, this module's. Gives the input with their links. */
  private async claimMedia(moduleId: string, input: ModuleInput): Promise<ModuleInput> {
    const claimed = { ...input };
    await this.db.lock(moduleId);
    for (const field of MEDIA_FIELDS) {
      const file = await this.files.claim(moduleFileOwner(moduleId), { field, link: input[field] });
      if (file) claimed[field] = moduleFileLink(moduleId, file.id);
    }
    return claimed;
  }
}
