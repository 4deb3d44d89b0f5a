import {
  type Actor,
  AttachmentQuery,
  MAX_ATTACHMENT_MEGABYTES,
  type OwnershipProofs,
  type RequestContext,
  WorkChange,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import {
  Body,
  Controller,
  Delete,
  Get,
  HttpCode,
  Param,
  Post,
  Put,
  Query,
  Req,
  Res,
} from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { CourseService } from '../course/course.service';
import { streamFileBody } from '../http/file-body';
import { ParseSlugPipe, ParseUuidPipe } from '../http/param.pipe';
import { RateLimitService } from '../http/rate-limit.service';
import { Authorize, Context, CurrentProofs, FileBody, JsonBody } from '../routing';
import { AttachmentsService } from './attachments.service';

/** @tag Exercises */
@Controller('api')
export class WorkController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: CourseService,
    private readonly attachments: AttachmentsService,
    private readonly limits: RateLimitService,
  ) {}

  /** @summary Get the learner's work on an exercise */
  @Get('modules/:id/sections/:sectionId/work')
  @Authorize('signed-in')
  async read(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Param('sectionId', ParseSlugPipe) sectionId: string,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    const { version } = await this.course.getAccessibleOutline(moduleId, context, proofs);
    return this.services.call('progress.read-work', context, { moduleId, version, sectionId });
  }

  /** @summary Save, finish or hand in work */
  @Put('modules/:id/sections/:sectionId/work')
  @Authorize('signed-in')
  @JsonBody({ megabytes: 1 })
  async save(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Param('sectionId', ParseSlugPipe) sectionId: string,
    @Body() change: WorkChange,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    const module = await this.course.getAccessibleOutline(moduleId, context, proofs);
    const ref = await this.course.toStudyRef(module, context);
    return this.services.call('progress.save-work', context, { ...ref, sectionId, change });
  }

  /** @summary Attach a file, in place of any other */
  @Put('modules/:id/sections/:sectionId/work/attachment')
  @Authorize('signed-in')
  @FileBody({ megabytes: MAX_ATTACHMENT_MEGABYTES })
  async attach(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Param('sectionId', ParseSlugPipe) sectionId: string,
    @Query() { name }: AttachmentQuery,
    @Req() request: FastifyRequest,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    const { version } = await this.course.getAccessibleOutline(moduleId, context, proofs);
    await this.limits.consume('attachmentsByUser', context.actor.id);
    const attachment = await this.attachments.upload(name, streamFileBody(request), context);
    return this.services.call('progress.attach-file', context, {
      moduleId,
      version,
      sectionId,
      attachment,
    });
  }

  /** @summary Remove the attached file */
  @Delete('modules/:id/sections/:sectionId/work/attachment')
  @Authorize('signed-in')
  async detach(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Param('sectionId', ParseSlugPipe) sectionId: string,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    const { version } = await this.course.getAccessibleOutline(moduleId, context, proofs);
    return this.services.call('progress.attach-file', context, {
      moduleId,
      version,
      sectionId,
      attachment: null,
    });
  }

  /** @summary Track an exercise's target as a metric */
  @Post('modules/:id/sections/:sectionId/work/metric')
  @Authorize('signed-in')
  @HttpCode(200)
  async trackTarget(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Param('sectionId', ParseSlugPipe) sectionId: string,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    const { version } = await this.course.getAccessibleOutline(moduleId, context, proofs);
    return this.services.call('progress.track-target', context, { moduleId, version, sectionId });
  }

  /** @summary Download a file that the learner attached */
  @Get('work-files/:id')
  @Authorize('signed-in')
  async download(
    @Param('id', ParseUuidPipe) fileId: string,
    @Context() context: RequestContext<Actor>,
    @Res() reply: FastifyReply,
  ) {
    await this.attachments.send(reply, (position) =>
      this.services.call('progress.read-own-file', context, { fileId, position }),
    );
  }
}
