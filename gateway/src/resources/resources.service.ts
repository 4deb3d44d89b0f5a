import type {
  Actor,
  CatalogueResources,
  NewResource,
  RequestContext,
  ResourceEdit,
  ResourceRef,
  Versioned,
} from '@academy/contracts';
import { NoticeChannel, ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AnswerCache } from '../caching/answer.cache';

/** The tools, case studies, templates and site texts, kept in memory. */
@Injectable()
export class ResourcesService {
  private readonly cache: AnswerCache<CatalogueResources>;

  constructor(
    private readonly services: ServiceClient,
    notices: NoticeChannel,
  ) {
    this.cache = new AnswerCache(notices, 'site', (context) =>
      services.call('catalogue.resources', context, null),
    );
  }

  get(context: RequestContext): Promise<CatalogueResources> {
    return this.cache.get(context);
  }

  invalidateAfter<Answer>(edit: Promise<Answer>): Promise<Answer> {
    return this.cache.invalidateAfter(edit);
  }

  async create<New extends NewResource>(resource: New, context: RequestContext<Actor>) {
    const creating = this.services.call('catalogue.create-resource', context, resource);
    return { ...(await this.cache.invalidateAfter(creating)), ...(resource.value as New['value']) };
  }

  async save<Edit extends ResourceEdit>(
    edit: Edit & { version?: number },
    context: RequestContext<Actor>,
  ): Promise<Versioned<Edit['value']>> {
    const saving = this.services.call('catalogue.save-resource', context, edit);
    return { ...(edit.value as Edit['value']), ...(await this.cache.invalidateAfter(saving)) };
  }

  async delete(resource: ResourceRef, context: RequestContext<Actor>) {
    await this.cache.invalidateAfter(
      this.services.call('catalogue.delete-resource', context, resource),
    );
  }
}
