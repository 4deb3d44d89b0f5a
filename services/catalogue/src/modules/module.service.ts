import type { Module, RequestContext } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Database, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { courseModule, existing, type ModuleCommand } from './module.decider';
import { ModuleRow } from './module.projection';

export const streamOf = (moduleId: string) => ({
  name: `module-${moduleId}`,
  decider: courseModule,
  owner: moduleId,
  lastEventOnly: true,
});

@Injectable()
export class Modules {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly live: LiveUpdatesService,
  ) {}

  async execute(moduleId: string, command: ModuleCommand, context: RequestContext) {
    const { state, events } = await this.store.execute(streamOf(moduleId), command, context);
    if (events.length > 0) this.live.notify(null, { type: 'modules' });
    return { state, changed: events.length > 0 };
  }

  async read(moduleId: string): Promise<Module> {
    return existing((await this.store.load(streamOf(moduleId))).state);
  }

  import(module: Module, context: RequestContext) {
    return this.db.transaction(async () => {
      await this.db.lock(module.id);
      const { version: eventCount } = await this.store.load(streamOf(module.id));
      await this.execute(module.id, { type: 'import', module, eventCount }, context);
    });
  }

  async find(moduleId: string): Promise<Module | undefined> {
    const { state } = await this.store.load(streamOf(moduleId));
    return typeof state === 'string' ? undefined : existing(state);
  }

  /** In order. */
  publishedVersions(): Promise<Pick<Module, 'id' | 'version'>[]> {
    return this.db.query(
      `select id, (outline->>'version')::integer as version from catalogue.modules
       where status = 'published' order by module_number, created_at, id`,
    );
  }

  async all(): Promise<Module[]> {
    const modules: Module[] = [];
    for (const { id } of await this.inOrder()) {
      const module = await this.find(id);
      if (module) modules.push(module);
    }
    return modules;
  }

  inOrder(): Promise<ModuleRow[]> {
    const order = { moduleNumber: 'ASC', createdAt: 'ASC', id: 'ASC' } as const;
    return this.db.repository(ModuleRow).find({ order });
  }

  async lastNumber(): Promise<number> {
    return (await this.db.repository(ModuleRow).maximum('moduleNumber')) ?? 0;
  }
}
