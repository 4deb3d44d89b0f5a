import {
  type Actor,
  notFound,
  type OwnershipProofs,
  PENDING_COURSE,
  type RequestContext,
  type Template,
} from '@academy/contracts';
import { Controller, Get, Param, Res } from '@nestjs/common';
import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';
import { AccessService } from '../access/access.service';
import { CourseService, isLocked } from '../course/course.service';
import { FilesService } from '../files/files.service';
import { ParseSlugPipe } from '../http/param.pipe';
import { Authorize, Context, CurrentProofs, hasPermission } from '../routing';
import { ResourcesService } from './resources.service';

/** @tag Course */
@Controller('api/templates')
export class TemplatesController {
  constructor(
    private readonly course: CourseService,
    private readonly resources: ResourcesService,
    private readonly files: FilesService,
    private readonly access: AccessService,
  ) {}

  /** @operationId resourcesTemplates */
  @Get()
  @Authorize('signed-in')
  async list(
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ): Promise<Template[]> {
    const { actor } = await this.access.recheckEnrolment(context, proofs);
    const modules = await this.course.getPendingOutlines(context);

    return (await this.resources.get(context)).templates.map(({ file, ...template }) => ({
      ...template,
      fileName: file.name,
      size: file.size,
      locked: isLocked(actor, PENDING_COURSE, modules.get(template.moduleId ?? '')),
    }));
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
    const template = (await this.resources.get(context)).templates.find((each) => each.id === id);
    if (!template) throw notFound('Template');
    const { moduleId, file } = template;
    await this.course.requireOpen(
      PENDING_COURSE,
      (await this.course.getPendingOutlines(context)).get(moduleId ?? ''),
      context,
      proofs,
    );

    const withoutComments = !hasPermission(context.actor, 'resources:read');
    const requested = { owner: `template-${id}`, fileId: file.id, withoutComments };
    const bytes = await this.files.send(requested, context, reply);
    reply.header('content-disposition', contentDisposition(file.name));
    return bytes;
  }
}
