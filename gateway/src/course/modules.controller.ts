import {
  type Actor,
  InCourse,
  type ModuleSummary,
  type OwnershipProofs,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get, Header, Param, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { FilesService } from '../files/files.service';
import { ParseSlugPipe } from '../http/param.pipe';
import { Authorize, Context, CurrentProofs, listPermittedCourses } from '../routing';
import { CourseService } from './course.service';

@Controller('api/modules')
export class ModulesController {
  constructor(
    private readonly services: ServiceClient,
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
    const locks = await this.course.getLocks(course, confirmed);
    return [...course.modules.values()].map((module) => ({
      ...module,
      locked: locks.has(module.id),
      lockReason: locks.get(module.id) ?? null,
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
    if (!(await this.canPreview(id, context))) {
      await this.course.getAccessibleOutline(id, context, proofs);
    }
    return this.files.send({ owner: `module-${id}`, fileId }, context, reply);
  }

  /** Whoever can read a module in the back office also sees its files while it is a draft. */
  private async canPreview(moduleId: string, context: RequestContext<Actor>): Promise<boolean> {
    const permitted = listPermittedCourses(context.actor, 'modules:read');
    if (permitted === 'all') return true;
    if (permitted.length === 0) return false;
    const { courseId } = await this.services.call('catalogue.read-module', context, { moduleId });
    return permitted.includes(courseId);
  }
}
