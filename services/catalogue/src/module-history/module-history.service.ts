import {
  notFound,
  requireCoursePermitted,
  type InputOf,
  type Module,
  type ModuleEvent,
  type RequestContext,
  type VersionEntry,
} from '@academy/contracts';
import { EventLog } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { moduleStream, requireModule, type ModuleCommand } from '../modules/module.decider';
import { ModuleService } from '../modules/module.service';
import { ModuleVersionRepository } from './module-version.repository';

@Injectable()
export class ModuleHistoryService {
  constructor(
    private readonly db: Database,
    private readonly events: EventLog,
    private readonly versions: ModuleVersionRepository,
    private readonly modules: ModuleService,
  ) {}

  async listVersions({
    moduleId,
    permitted,
    ...paging
  }: InputOf<'catalogue.list-versions'>): Promise<VersionEntry[]> {
    const rows = await this.versions.listByModule(moduleId, paging);
    // Refuses a deleted module, whose versions are still stored.
    const { courseId } = await this.modules.getById(moduleId);
    requireCoursePermitted(courseId, permitted);
    return rows.map(({ version, editorId, author, status, title, savedAt }) => ({
      version,
      editorId,
      author,
      status,
      title,
      savedAt: savedAt.toISOString(),
    }));
  }

  /** Each event of a module's stream holds the whole of one version. */
  async getVersion({
    moduleId,
    number,
    permitted,
  }: InputOf<'catalogue.read-version'>): Promise<Module> {
    const event = await this.events.findEvent<ModuleEvent>(moduleStream(moduleId).name, number);
    // A module's history goes with it to another course.
    const courseId = await this.modules.findLastCourseId(moduleId);
    if (courseId !== undefined) requireCoursePermitted(courseId, permitted);
    if (!event || event.type === 'academy.catalogue.module-deleted.v1') throw notFound('Version');
    return event.data.module;
  }

  restore(
    { version, ...ref }: InputOf<'catalogue.restore-version'>,
    context: RequestContext,
  ): Promise<Module> {
    return this.db.transaction(async () => {
      await this.modules.lockPermitted(ref.moduleId, ref.permitted);
      const earlier = await this.getVersion(ref);
      const command: ModuleCommand = { type: 'restore', earlier, version };
      const { state } = await this.modules.execute(ref.moduleId, command, context);
      return requireModule(state);
    });
  }
}
