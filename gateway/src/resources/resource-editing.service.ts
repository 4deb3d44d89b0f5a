import {
  type Actor,
  type CourseFilter,
  invalid,
  MAIN_COURSE_ID,
  type NewResource,
  type RequestContext,
  type ResourceEdit,
  type Versioned,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { listPermittedCourses, requirePermissionIn } from '../routing';
import { ResourcesService } from './resources.service';

interface ItemRef {
  kind: NewResource['kind'];
  id: string;
}

/** Writes resources, and keeps an instructor to those of their own courses. */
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
    const courseId = await this.chooseCourse(resource, context);
    const permitted = listPermittedCourses(context.actor, 'resources:write');
    const created = await this.resources.invalidateAfter(
      this.services.call('catalogue.create-resource', context, {
        ...resource,
        courseId,
        permitted,
      }),
    );
    return { ...created, ...(resource.value as New['value']) };
  }

  async save<Edit extends ResourceEdit>(
    edit: Edit & CourseFilter & { version?: number },
    context: RequestContext<Actor>,
  ): Promise<Versioned<Edit['value']>> {
    const { kind, id } = edit;
    const current = kind === 'text' ? undefined : await this.findOwnCourse({ kind, id }, context);
    const courseId = await this.chooseCourse(edit, context, current);
    const permitted = listPermittedCourses(context.actor, 'resources:write');
    const saved = await this.resources.invalidateAfter(
      this.services.call('catalogue.save-resource', context, { ...edit, courseId, permitted }),
    );
    return { ...(edit.value as Edit['value']), ...saved };
  }

  async delete(item: ItemRef, context: RequestContext<Actor>): Promise<void> {
    await this.findOwnCourse(item, context);
    await this.resources.invalidateAfter(
      this.services.call('catalogue.delete-resource', context, item),
    );
  }

  /** The course that the item is in, if it exists. That must be one of the caller's. */
  private async findOwnCourse(item: ItemRef, context: RequestContext<Actor>) {
    const found = await this.services.call('catalogue.course-of-resource', toLookup(context), item);
    if (found) requirePermissionIn(found.courseId, context.actor, 'resources:write');
    return found?.courseId;
  }

  /** A template goes where its module is. Otherwise an item stays in its course. */
  private async chooseCourse(
    item: (NewResource | ResourceEdit) & CourseFilter,
    context: RequestContext<Actor>,
    current?: string,
  ): Promise<string> {
    const moduleId = item.kind === 'template' ? item.value.moduleId : null;
    const ofModule = moduleId
      ? await this.services.call('catalogue.course-of-template-module', toLookup(context), {
          moduleId,
        })
      : null;
    const courseId = ofModule?.courseId ?? current ?? item.courseId ?? MAIN_COURSE_ID;
    requirePermissionIn(courseId, context.actor, 'resources:write');

    if (item.courseId === undefined || item.courseId === courseId) return courseId;
    throw invalid(
      ofModule
        ? { moduleId: 'Is a module of another course' }
        : { courseId: 'This item belongs to another course' },
    );
  }
}

/** A look-up on the way to a write is not audited, and never replayed. */
const toLookup = ({ actor, requestId }: RequestContext<Actor>) => ({ actor, requestId });
