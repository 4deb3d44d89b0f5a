import {
  invalid,
  notFound,
  refuseStale,
  toTool,
  type AnswerOf,
  type CatalogueResources,
  type EditableResources,
  type EditableTexts,
  type InputOf,
  type NewResource,
  type RequestContext,
  type Resource,
  type ResourceEdit,
  type ResourceRef,
  type ResourceVersion,
  type Tool,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Database, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { FileService } from '../files/file.service';
import { checkSiteTexts } from './launch-findings';
import { resourceStream, type ResourceCommand } from './resource.decider';
import { ResourceRepository } from './resource.repository';
import { toCatalogueResources } from './resource.view';
import { slugify } from './slugify';
import { stripComments } from './strip-comments';

@Injectable()
export class ResourceService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly repository: ResourceRepository,
    private readonly files: FileService,
    private readonly live: LiveUpdatesService,
  ) {}

  /** In order, and as they were saved. */
  list(): Promise<ResourceVersion[]> {
    return this.repository.list();
  }

  async listForLearners(): Promise<CatalogueResources> {
    const resources: Resource[] = [];
    for (const resource of await this.repository.list()) {
      resources.push(stripComments(resource));
      // In one process, the rest of the academy shares this event loop.
      await yieldToEventLoop();
    }
    return toCatalogueResources(resources);
  }

  async listTools(): Promise<Tool[]> {
    const rows = await this.repository.listTools();
    return rows.map(({ id, value }) => toTool(id, stripComments(value)));
  }

  async listEditable(): Promise<EditableResources> {
    const { texts, ...editable } = toCatalogueResources(await this.repository.listWithVersions());
    return editable as EditableResources;
  }

  async listEditableTexts(): Promise<EditableTexts> {
    return toCatalogueResources(await this.repository.listWithVersions()).texts as EditableTexts;
  }

  async getLaunchFindings(): Promise<AnswerOf<'catalogue.launch-findings'>> {
    const { texts } = await this.listForLearners();
    return checkSiteTexts(texts);
  }

  create(input: NewResource, context: RequestContext): Promise<{ id: string; version: number }> {
    return this.db.transaction(async () => {
      await this.db.lockByName('name-resource');
      const title = input.kind === 'tool' ? input.value.name : input.value.title;
      const id = await this.findUnusedId(input.kind, title);
      return { id, version: await this.write('create', { ...input, id }, context) };
    });
  }

  save(
    { version, ...edit }: InputOf<'catalogue.save-resource'>,
    context: RequestContext,
  ): Promise<{ version: number }> {
    return this.db.transaction(async () => {
      await this.db.lock(resourceStream(edit).owner);
      if (version !== undefined) refuseStale('item', version, await this.getVersion(edit));
      return { version: await this.write('save', edit, context) };
    });
  }

  delete(ref: ResourceRef, context: RequestContext): Promise<void> {
    return this.execute({ type: 'delete', ...ref }, context);
  }

  async execute(command: ResourceCommand, context: RequestContext): Promise<void> {
    const { events } = await this.store.execute(resourceStream(command), command, context);
    if (events.length > 0) this.live.notify(null, { type: 'site' });
  }

  /** Answers with the item's version after the write. */
  private async write(type: 'create' | 'save', edit: ResourceEdit, context: RequestContext) {
    const { owner } = resourceStream(edit);
    await this.db.lock(owner);

    const link = edit.kind === 'template' ? edit.value.fileUrl : undefined;
    const file = await this.files.claim(owner, { field: 'fileUrl', link });
    if (link && !file) throw invalid({ fileUrl: 'Must be the link of an uploaded template' });

    const nextPosition = (await this.repository.findLastPosition()) + 1;
    await this.execute({ type, ...edit, nextPosition, file }, context);
    return this.getVersion(edit);
  }

  /** An id that no item has had, so that an old link never leads to something else. */
  private async findUnusedId(kind: NewResource['kind'], title: string): Promise<string> {
    const stem = slugify(title) || kind;
    for (let count = 1; ; count++) {
      const id = count === 1 ? stem : `${stem}-${count}`;
      const { state } = await this.store.load(resourceStream({ kind, id }));
      if (state === 'unknown') return id;
    }
  }

  private async getVersion(ref: ResourceRef): Promise<number> {
    const { state, version } = await this.store.load(resourceStream(ref));
    if (typeof state === 'string') throw notFound('Item');
    return version;
  }
}
