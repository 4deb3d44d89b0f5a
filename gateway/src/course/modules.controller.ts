import {
  type Actor,
  InCourse,
  type ModuleSummary,
  type OwnershipProofs,
  type RequestContext,
} from '@academy/contracts';
import { Controller, Get, Header, Param, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { FilesService } from '../files/files.service';
import { ParseSlugPipe } from '../http/param.pipe';
import { Authorize, Context, CurrentProofs, hasPermission } from '../routing';
import { CourseService, isLocked } from './course.service';

@Controller('api/modules')
export class ModulesController {
  constructor(
    private readonly course: CourseService,
    private readonly files: FilesService,
  ) {}

  @Get()
  @Authorize('signed-in')
  async list(
    @Query() { courseId }: InCourse,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ): Promise<ModuleSummary[]> {
    const { course, confirmed } = await this.course.getVisibleCourse(courseId, context, proofs);
    return [...course.modules.values()].map((module) => ({
      ...module,
      locked: isLocked(confirmed.actor, course, module),
    }));
  }

  /** @answers ModuleWithLessons */
  @Get(':id')
  @Authorize('signed-in')
  @Header('content-type', 'application/json; charset=utf-8')
  read(
    @Param('id', ParseSlugPipe) id: string,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    return this.course.getModuleJson(id, context, proofs);
  }

  /** @operationId modulesFile */
  @Get(':id/files/:fileId')
  @Authorize('signed-in')
  async getFile(
    @Param('id', ParseSlugPipe) id: string,
    @Param('fileId', ParseSlugPipe) fileId: string,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    // Whoever can read modules in the back office also previews drafts.
    if (!hasPermission(context.actor, 'modules:read'))
      await this.course.getAccessibleOutline(id, context, proofs);
    return this.files.send({ owner: `module-${id}`, fileId }, context, reply);
  }
}
