import {
  invalid,
  notFound,
  refuseStale,
  type CallRequest,
  type EditableResources,
  type EditableTexts,
  type RequestContext,
  type Resource,
  type ResourceEdit,
} from '@academy/contracts';
import { HandleCall, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { setImmediate as breathe } from 'node:timers/promises';
import { Files } from '../files/file.service';
import { forLearners } from './strip-comments';
import { checkSiteTexts } from './launch-findings';
import { viewOf } from './resource.view';
import { Resources, streamOf } from './resource.service';

@Controller()
export class ResourcesController {
  constructor(
    private readonly db: Database,
    private readonly resources: Resources,
    private readonly files: Files,
  ) {}

  @HandleCall('catalogue.resources')
  async all() {
    const resources: Resource[] = [];
    for (const resource of await this.resources.inOrder()) {
      resources.push(forLearners(resource));
      // In one process, the rest of the academy shares this event loop.
      await breathe();
    }
    return viewOf(resources);
  }

  @HandleCall('catalogue.launch-findings')
  async getLaunchFindings() {
    return checkSiteTexts((await this.all()).texts);
  }

  @HandleCall('catalogue.editable-resources')
  async editable() {
    const { texts, ...editable } = viewOf(await this.resources.editable());
    return editable as EditableResources;
  }

  @HandleCall('catalogue.editable-texts')
  async editableTexts() {
    return viewOf(await this.resources.editable()).texts as EditableTexts;
  }

  @HandleCall('catalogue.create-resource')
  create(request: CallRequest<'catalogue.create-resource'>) {
    return this.db.transaction(async () => {
      const { input } = request;
      await this.db.lockByName('name-resource');
      const title = input.kind === 'tool' ? input.value.name : input.value.title;
      const id = await this.resources.unusedId(input.kind, title);
      return { id, version: await this.write('create', { ...input, id }, request) };
    });
  }

  @HandleCall('catalogue.save-resource')
  save(request: CallRequest<'catalogue.save-resource'>) {
    const { version, ...edit } = request.input;

    return this.db.transaction(async () => {
      await this.db.lock(streamOf(edit).owner);
      if (version !== undefined) refuseStale('item', version, await this.versionOf(edit));
      return { version: await this.write('save', edit, request) };
    });
  }

  @HandleCall('catalogue.delete-resource')
  delete(request: CallRequest<'catalogue.delete-resource'>) {
    return this.resources.execute({ type: 'delete', ...request.input }, request);
  }

  /** Answers with the item's version after the write. */
  private async write(type: 'create' | 'save', edit: ResourceEdit, context: RequestContext) {
    const { name } = streamOf(edit);
    await this.db.lock(name);

    const link = edit.kind === 'template' ? edit.value.fileUrl : undefined;
    const file = await this.files.claim(name, { field: 'fileUrl', link });
    if (link && !file) throw invalid({ fileUrl: 'Must be the link of an uploaded template' });

    const nextPosition = ((await this.resources.inOrder()).at(-1)?.position ?? 0) + 1;
    await this.resources.execute({ type, ...edit, nextPosition, file }, context);
    return this.versionOf(edit);
  }

  private async versionOf(edit: ResourceEdit): Promise<number> {
    const version = await this.resources.versionOf(edit);
    if (version === undefined) throw notFound('Item');
    return version;
  }
}
