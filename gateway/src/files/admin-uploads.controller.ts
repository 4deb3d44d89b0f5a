import { type Actor, type RequestContext, UPLOAD_MEGABYTES, UploadQuery } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get, Param, Post, Query, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { streamFileBody } from '../http/file-body';
import { ParseSlugPipe } from '../http/param.pipe';
import { Audited, Authorize, Context, FileBody, listPermittedCourses } from '../routing';
import { FilesService } from './files.service';
import { UploadsService } from './uploads.service';

/** @tag Admin: content */
@Controller('api/admin/uploads')
export class AdminUploadsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly files: FilesService,
    private readonly uploads: UploadsService,
  ) {}

  /** @summary Upload a file */
  @Post()
  @Authorize('uploads:write', 'per-course')
  @Audited()
  @FileBody({ megabytes: Math.max(...Object.values(UPLOAD_MEGABYTES)) })
  async upload(
    @Query() query: UploadQuery,
    @Req() request: FastifyRequest,
    @Context() context: RequestContext<Actor>,
  ) {
    const file = streamFileBody(request, UPLOAD_MEGABYTES[query.purpose]);
    const uploadId = await this.uploads.create(context, file);
    try {
      return await this.services.call('catalogue.finish-upload', context, { uploadId, ...query });
    } finally {
      await this.uploads.discard(context, uploadId);
    }
  }

  @Get(':id')
  @Authorize('uploads:read', 'per-course')
  async read(
    @Param('id', ParseSlugPipe) fileId: string,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const permitted = listPermittedCourses(context.actor, 'uploads:read');
    const { owner } = await this.services.call('catalogue.find-file', context, {
      fileId,
      permitted,
    });
    return this.files.send({ owner, fileId }, context, reply);
  }
}
