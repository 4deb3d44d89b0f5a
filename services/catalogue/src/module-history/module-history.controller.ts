import { notFound, type CallRequest, type Module, type VersionEntry } from '@academy/contracts';
import { HandleCall, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { existing } from '../modules/module.decider';
import { Modules, streamOf } from '../modules/module.service';

/** Each event of a module's stream holds the whole of one version, so the log is its history. */
@Controller()
export class HistoryController {
  constructor(
    private readonly db: Database,
    private readonly modules: Modules,
  ) {}

  @HandleCall('catalogue.list-versions')
  async list({ input: { moduleId, limit, offset } }: CallRequest<'catalogue.list-versions'>) {
    await this.modules.read(moduleId);
    const rows = await this.db.query<Omit<VersionEntry, 'savedAt'> & { time: Date }>(
      `select version, time, actor_id as "editorId", data ->> 'author' as author,
         data #>> '{module,status}' as status, data #>> '{module,title}' as title
       from catalogue.events where stream = $1 and data ? 'module'
       order by version desc limit $2 offset $3`,
      [streamOf(moduleId).name, limit, offset],
    );
    return rows.map(({ time, ...entry }) => ({ ...entry, savedAt: time.toISOString() }));
  }

  @HandleCall('catalogue.read-version')
  read({ input }: CallRequest<'catalogue.read-version'>) {
    return this.version(input.moduleId, input.number);
  }

  @HandleCall('catalogue.restore-version')
  async restore(request: CallRequest<'catalogue.restore-version'>) {
    const { moduleId, number, version } = request.input;
    const earlier = await this.version(moduleId, number);
    const command = { type: 'restore', earlier, version } as const;
    return existing((await this.modules.execute(moduleId, command, request)).state);
  }

  private async version(moduleId: string, number: number): Promise<Module> {
    const [row] = await this.db.query<{ module: Module | null }>(
      "select data -> 'module' as module from catalogue.events where stream = $1 and version = $2",
      [streamOf(moduleId).name, number],
    );
    if (!row?.module) throw notFound('Version');
    return row.module;
  }
}
