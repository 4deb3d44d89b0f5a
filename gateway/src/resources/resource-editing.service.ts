import type {
  Actor,
  CourseFilter,
  NewResource,
  RequestContext,
  ResourceEdit,
  ResourceRef,
  Versioned,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { listPermittedCourses } from '../routing';
import { ResourcesService } from './resources.service';

/** Writes resources, and tells `catalogue` in which courses the caller may. */
@Injectable()
export class ResourceEditingService {
  constructor(
    private readonly services: ServiceClient,
    private readonly resources: ResourcesService,
  ) {}

  async create<New extends NewResource>(
    resource: New & CourseFilter,
    context: RequestContext<Actor>,
  ) {
    const permitted = listPermittedCourses(context.actor, 'resources:write');
    const created = await this.resources.invalidateAfter(
      this.services.call('catalogue.create-resource', context, { ...resource, permitted }),
    );
    return { ...created, ...(resource.value as New['value']) };
  }

  async save<Edit extends ResourceEdit>(
    edit: Edit & CourseFilter & { version?: number },
    context: RequestContext<Actor>,
  ): Promise<Versioned<Edit['value']>> {
    const permitted = listPermittedCourses(context.actor, 'resources:write');
    const saved = await this.resources.invalidateAfter(
      this.services.call('catalogue.save-resource', context, { ...edit, permitted }),
    );
    return { ...(edit.value as Edit['value']), ...saved };
  }

  async delete(item: ResourceRef, context: RequestContext<Actor>): Promise<void> {
    const permitted = listPermittedCourses(context.actor, 'resources:write');
    await this.resources.invalidateAfter(
      this.services.call('catalogue.delete-resource', context, { ...item, permitted }),
    );
  }
}
