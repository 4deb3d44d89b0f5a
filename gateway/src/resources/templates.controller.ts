import {
  type Actor,
  hasFullAccess,
  InCourse,
  notFound,
  type OwnershipProofs,
  type RequestContext,
  type Template,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';
import { CourseService } from '../course/course.service';
import { FilesService } from '../files/files.service';
import { ParseSlugPipe } from '../http/param.pipe';
import { VisibleCourseService } from '../listings/visible-course.service';
import { Authorize, Context, CurrentProofs, isPermittedIn } from '../routing';
import { ResourcesService } from './resources.service';

/** @tag Course */
@Controller('api/templates')
export class TemplatesController {
  constructor(
    private readonly services: ServiceClient,
    private readonly visible: VisibleCourseService,
    private readonly course: CourseService,
    private readonly resources: ResourcesService,
    private readonly files: FilesService,
  ) {}

  /** @operationId resourcesTemplates */
  @Get()
  @Authorize('signed-in')
  async list(
    @Query() { courseId }: InCourse,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ): Promise<Template[]> {
    const { course, confirmed } = await this.course.getVisibleCourse(courseId, context, proofs);
    const locks = await this.course.getLocks(course, confirmed);
    const courseLock = hasFullAccess(confirmed.actor, course) ? null : 'access_required';

    return (await this.resources.get(course, context)).templates.map(({ file, ...template }) => {
      const module = course.modules.get(template.moduleId ?? '');
      const lockReason = module ? (locks.get(module.id) ?? null) : courseLock;
      return {
        ...template,
        fileName: file.name,
        size: file.size,
        locked: lockReason !== null,
        lockReason,
      };
    });
  }

  /** @operationId resourcesDownload */
  @Get(':id/file')
  @Authorize('signed-in')
  async download(
    @Param('id', ParseSlugPipe) id: string,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const holder = await this.services.call('catalogue.course-of-resource', context, {
      kind: 'template',
      id,
    });
    const course = holder && (await this.visible.find(reply.request, holder.courseId));
    if (!course) throw notFound('Template');
    const template = (await this.resources.get(course, context)).templates.find(
      (each) => each.id === id,
    );
    if (!template) throw notFound('Template');
    const { moduleId, file } = template;
    await this.course.requireOpen(course, course.modules.get(moduleId ?? ''), context, proofs);

    const withoutComments = !isPermittedIn(course.id, context.actor, 'resources:read');
    const requested = { owner: `template-${id}`, fileId: file.id, withoutComments };
    const bytes = await this.files.send(requested, context, reply);
    reply.header('content-disposition', contentDisposition(file.name));
    return bytes;
  }
}
