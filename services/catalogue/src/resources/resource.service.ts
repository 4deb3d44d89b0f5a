import {
  toTool,
  type NewResource,
  type RequestContext,
  type Resource,
  type ResourceRef,
  type ResourceVersion,
  type Tool,
  type ToolInput,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Database, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { forLearners } from './strip-comments';
import { resource, type ResourceCommand } from './resource.decider';

export const idFrom = (title: string) =>
  title
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, 50)
    .replace(/^-|-$/g, '');

export function streamOf({ kind, id }: ResourceRef) {
  const name = `${kind}-${id}`;
  return { name, decider: resource, owner: name, lastEventOnly: true };
}

@Injectable()
export class Resources {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly live: LiveUpdatesService,
  ) {}

  async execute(command: ResourceCommand, context: RequestContext): Promise<void> {
    const { events } = await this.store.execute(streamOf(command), command, context);
    if (events.length > 0) this.live.notify(null, { type: 'site' });
  }

  /** An id that no item has had, so that an old link never leads to something else. */
  async unusedId(kind: NewResource['kind'], title: string): Promise<string> {
    const stem = idFrom(title) || kind;
    for (let count = 1; ; count++) {
      const id = count === 1 ? stem : `${stem}-${count}`;
      if ((await this.store.load(streamOf({ kind, id }))).state === 'unknown') return id;
    }
  }

  /** Undefined if there is no such item. */
  async versionOf(ref: ResourceRef): Promise<number | undefined> {
    const { state, version } = await this.store.load(streamOf(ref));
    return typeof state === 'string' ? undefined : version;
  }

  /** Each value also has its item's version. */
  editable(): Promise<Resource[]> {
    return this.db.query<Resource>(
      `select kind, id, value || jsonb_build_object('version', version) as value
       from catalogue.resources order by position, id`,
    );
  }

  async tools(): Promise<Tool[]> {
    const rows = await this.db.query<{ id: string; value: ToolInput }>(
      "select id, value from catalogue.resources where kind = 'tool' order by position, id",
    );
    return rows.map(({ id, value }) => toTool(id, forLearners(value)));
  }

  inOrder(): Promise<ResourceVersion[]> {
    return this.db.query<ResourceVersion>(
      'select kind, id, position, author, value from catalogue.resources order by position, id',
    );
  }
}
