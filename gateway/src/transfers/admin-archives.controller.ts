import {
  type Actor,
  ArchivePartQuery,
  CourseImportOptions,
  MAX_ARCHIVE_MEGABYTES,
  type RequestContext,
  type SentArchive,
} from '@academy/contracts';
import { Controller, Delete, HttpCode, Param, Post, Put, Query, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { randomUUID } from 'node:crypto';
import { UploadsService } from '../files/uploads.service';
import { MEGABYTE, streamFileBody } from '../http/file-body';
import { ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context, EmptyFileBody, FileBody, NotAudited } from '../routing';
import { toUploadId } from './archive-upload-id';
import { CourseArchiveService } from './course-archive.service';

/**
 * For an archive that is sent once, perhaps in parts, and then previewed and applied.
 * @operationPrefix archives
 */
@Controller('api/admin/imports/archives')
export class AdminArchivesController {
  constructor(
    private readonly archive: CourseArchiveService,
    private readonly uploads: UploadsService,
  ) {}

  /** @summary Send a course archive, or its first part */
  @Post()
  @Authorize('course:import', 'per-course')
  @NotAudited()
  @FileBody({ megabytes: MAX_ARCHIVE_MEGABYTES })
  async send(
    @Req() request: FastifyRequest,
    @Context() context: RequestContext<Actor>,
  ): Promise<SentArchive> {
    const id = randomUUID();
    await this.uploads.create(context, streamFileBody(request), toUploadId(id, context.actor));
    return { id };
  }

  /** @summary Send a further part of a course archive */
  @Put(':id')
  @Authorize('course:import', 'per-course')
  @NotAudited()
  @FileBody({ megabytes: MAX_ARCHIVE_MEGABYTES })
  @HttpCode(204)
  async sendPart(
    @Param('id', ParseUuidPipe) id: string,
    @Query() { position }: ArchivePartQuery,
    @Req() request: FastifyRequest,
    @Context() context: RequestContext<Actor>,
  ): Promise<void> {
    const part = streamFileBody(request, MAX_ARCHIVE_MEGABYTES - position / MEGABYTE);
    await this.uploads.append(context, part, { uploadId: toUploadId(id, context.actor), position });
  }

  /** @summary Preview or apply a course archive that has been sent */
  @Post(':id')
  @Authorize('course:import', 'per-course')
  @Audited('when-applied')
  @EmptyFileBody()
  @HttpCode(200)
  import(
    @Param('id', ParseUuidPipe) id: string,
    @Query() options: CourseImportOptions,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.archive.import(toUploadId(id, context.actor), options, context);
  }

  /** @summary Discard a course archive that has been sent */
  @Delete(':id')
  @Authorize('course:import', 'per-course')
  @NotAudited()
  @EmptyFileBody()
  @HttpCode(204)
  discard(
    @Param('id', ParseUuidPipe) id: string,
    @Context() context: RequestContext<Actor>,
  ): Promise<void> {
    return this.uploads.discard(context, toUploadId(id, context.actor));
  }
}
