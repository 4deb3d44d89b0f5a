import {
  notFound,
  type InputOf,
  type Module,
  type ModuleEvent,
  type Paging,
  type RequestContext,
  type VersionEntry,
} from '@academy/contracts';
import { EventLog } from '@academy/event-sourcing';
import { Injectable } from '@nestjs/common';
import { moduleStream, requireModule, type ModuleCommand } from '../modules/module.decider';
import { ModuleService } from '../modules/module.service';
import { ModuleVersionRepository } from './module-version.repository';

@Injectable()
export class ModuleHistoryService {
  constructor(
    private readonly events: EventLog,
    private readonly versions: ModuleVersionRepository,
    private readonly modules: ModuleService,
  ) {}

  async listVersions(moduleId: string, paging: Paging): Promise<VersionEntry[]> {
    // Refuses a deleted module, whose versions are still stored.
    await this.modules.getById(moduleId);
    const rows = await this.versions.listByModule(moduleId, paging);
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
  async getVersion(moduleId: string, number: number): Promise<Module> {
    const event = await this.events.findEvent<ModuleEvent>(moduleStream(moduleId).name, number);
    if (!event || event.type === 'academy.catalogue.module-deleted.v1') throw notFound('Version');
    return event.data.module;
  }

  async restore(
    { moduleId, number, version }: InputOf<'catalogue.restore-version'>,
    context: RequestContext,
  ): Promise<Module> {
    const earlier = await this.getVersion(moduleId, number);
    const command: ModuleCommand = { type: 'restore', earlier, version };
    const { state } = await this.modules.execute(moduleId, command, context);
    return requireModule(state);
  }
}
