import {
  type InputOf,
  invalid,
  type Lessons,
  type ListedModule,
  MAIN_COURSE_ID,
  type Module,
  type ModuleEvent,
  type ModuleInput,
  type ModuleOutline,
  notFound,
  type PermittedCourses,
  type RequestContext,
  requireCoursePermitted,
} from '@academy/contracts';
import { EventLog, EventStore } from '@academy/event-sourcing';
import { Database, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { categoryStream, getDefaultCategory } from '../categories/category.decider';
import { CourseService } from '../courses/course.service';
import { FileService, toFileUser, type FileUser } from '../files/file.service';
import { MEDIA_FIELDS, moduleFileLink, moduleFileOwner } from '../files/links';
import { refuseUnknownTags } from '../personalisation/unknown-tags';
import { CourseResourcesService } from '../resources/course-resources.service';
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
    private readonly events: EventLog,
    private readonly repository: ModuleRepository,
    private readonly courses: CourseService,
    private readonly resources: CourseResourcesService,
    private readonly files: FileService,
    private readonly live: LiveUpdatesService,
  ) {}

  /** In the course's order, with the drafts. */
  async list(courseId: string): Promise<ListedModule[]> {
    await this.courses.getById(courseId);
    return (await this.repository.list(courseId)).map(toListedModule);
  }

  /** With the drafts. A course that has no modules is left out. */
  countByCourse(): Promise<Map<string, number>> {
    return this.repository.countByCourse();
  }

  async listForLearners(): Promise<ModuleOutline[]> {
    return toLearnerOutlines(await this.repository.listPublished());
  }

  listPublishedVersions(courseId: string): Promise<Pick<Module, 'id' | 'version'>[]> {
    return this.repository.listPublishedVersions(courseId);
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

  async getDefaultCategory(courseId: string): Promise<string> {
    const { state } = await this.store.load(categoryStream(courseId));
    return getDefaultCategory(state);
  }

  /** For a deleted module, the course that it was in. Undefined if there has never been one. */
  async findLastCourseId(moduleId: string): Promise<string | undefined> {
    const courseId = await this.repository.findCourseId(moduleId);
    if (courseId !== undefined) return courseId;

    const stream = moduleStream(moduleId);
    const { state, version } = await this.store.load(stream);
    if (state === 'unknown') return undefined;
    if (state !== 'deleted') return state.module.courseId;
    const last = await this.events.findEvent<ModuleEvent>(stream.name, version - 1);
    return last && 'module' in last.data ? last.data.module.courseId : undefined;
  }

  create(
    { input, permitted }: InputOf<'catalogue.create-module'>,
    context: RequestContext,
  ): Promise<Module> {
    return this.db.transaction(async () => {
      const { courseId = MAIN_COURSE_ID } = input;
      await this.courses.lock();
      await this.requireCourse(courseId, permitted);
      await this.checkTags(input, courseId);

      const moduleId = randomUUID();
      await this.db.lock(moduleId);
      const claimed = await this.claimMedia(moduleId, input, toFileUser(context, permitted));
      const command: ModuleCommand = {
        type: 'create',
        moduleId,
        input: { category: await this.getDefaultCategory(courseId), ...claimed },
        idSeed: newIdSeed(),
        lastNumber: await this.repository.findHighestNumber(courseId),
      };
      const { state } = await this.execute(moduleId, command, context);
      return requireModule(state);
    });
  }

  edit(
    { moduleId, changes: sent, permitted }: InputOf<'catalogue.edit-module'>,
    context: RequestContext,
  ): Promise<Module> {
    return this.db.transaction(async () => {
      const from = await this.lockPermitted(moduleId, permitted);
      const to = sent.courseId ?? from;
      if (to !== from) await this.requireCourse(to, permitted);
      await this.checkTags(sent, to, moduleId);

      const changes = await this.claimMedia(moduleId, sent, toFileUser(context, permitted));
      const edit = { changes, idSeed: newIdSeed() };
      const command: ModuleCommand =
        to === from
          ? { type: 'edit', ...edit }
          : { type: 'move', ...edit, lastNumber: await this.repository.findHighestNumber(to) };
      const { state } = await this.execute(moduleId, command, context);
      if (to !== from) await this.resources.moveTemplates(moduleId, to, context);
      return requireModule(state);
    });
  }

  reorder(
    { moduleIds, permitted }: InputOf<'catalogue.order-modules'>,
    context: RequestContext,
  ): Promise<void> {
    return this.db.transaction(async () => {
      await this.courses.lock();
      const courseIds = await this.repository.listCourseIds(moduleIds);
      for (const each of courseIds) requireCoursePermitted(each, permitted);
      const [courseId, another] = courseIds;
      if (courseId === undefined) throw notFound('Module');
      if (another !== undefined) throw invalid({ moduleIds: 'Must all be in one course' });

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

  delete(
    { moduleId, permitted }: InputOf<'catalogue.delete-module'>,
    context: RequestContext,
  ): Promise<void> {
    return this.db.transaction(async () => {
      await this.lockPermitted(moduleId, permitted);
      await this.execute(moduleId, { type: 'delete' }, context);
    });
  }

  /** Gives the module's course, in which it stays until the open transaction ends. */
  async lockPermitted(moduleId: string, permitted: PermittedCourses): Promise<string> {
    await this.courses.lock();
    await this.db.lock(moduleId);
    const courseId = await this.repository.findCourseId(moduleId);
    if (courseId === undefined) throw notFound('Module');
    requireCoursePermitted(courseId, permitted);
    return courseId;
  }

  import(module: Module, context: RequestContext): Promise<void> {
    return this.db.transaction(async () => {
      await this.db.lock(module.id);
      const { version: eventCount } = await this.store.load(moduleStream(module.id));
      await this.execute(module.id, { type: 'import', module, eventCount }, context);
    });
  }

  /** Says whether anything changed. */
  loadFromFiles(module: Module, context: RequestContext): Promise<boolean> {
    return this.db.transaction(async () => {
      await this.db.lock(module.id);
      const { version: eventCount } = await this.store.load(moduleStream(module.id));
      const command = { type: 'load-from-files', module, eventCount } as const;
      return (await this.execute(module.id, command, context)).changed;
    });
  }

  async execute(moduleId: string, command: ModuleCommand, context: RequestContext) {
    const { state, events } = await this.store.execute(moduleStream(moduleId), command, context);
    const changed = events.length > 0;
    if (changed) this.live.notify(null, { type: 'modules' });
    return { state, changed };
  }

  private async requireCourse(courseId: string, permitted: PermittedCourses): Promise<void> {
    requireCoursePermitted(courseId, permitted);
    await this.courses.getById(courseId);
  }

  private async checkTags(input: ModuleInput, courseId: string, moduleId?: string): Promise<void> {
    if (!input.goals?.length && !input.skills?.length) return;
    const before = moduleId === undefined ? undefined : await this.getById(moduleId);
    refuseUnknownTags(input, await this.courses.getById(courseId), before);
  }

  /** Makes uploads, and files of other modules, this module's. Gives the input with their links. */
  private async claimMedia(
    moduleId: string,
    input: ModuleInput,
    user: FileUser,
  ): Promise<ModuleInput> {
    const claimed = { ...input };
    const owner = moduleFileOwner(moduleId);
    for (const field of MEDIA_FIELDS) {
      const file = await this.files.claim(owner, { field, link: input[field] }, user);
      if (file) claimed[field] = moduleFileLink(moduleId, file.id);
    }
    return claimed;
  }
}
