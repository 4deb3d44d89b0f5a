import { type Actor, type RequestContext, UPLOAD_MEGABYTES, UploadQuery } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get, Post, Query, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Files } from './files.service';
import { SlugParam } from '../http/input';
import { streamFileBody } from '../http/body.middleware';
import { Context } from '../routing/context.decorator';
import { discardPieces, sendPieces } from './uploads.service';

/** @tag content */
@Controller('api/admin/uploads')
export class AdminUploadsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly files: Files,
  ) {}

  /** @summary Upload a file */
  @Post()
  async upload(
    @Query() query: UploadQuery,
    @Req() request: FastifyRequest,
    @Context() context: RequestContext<Actor>,
  ) {
    const file = streamFileBody(request, UPLOAD_MEGABYTES[query.purpose]);
    const uploadId = await sendPieces(this.services, context, file);
    try {
      return await this.services.call('catalogue.finish-upload', context, { uploadId, ...query });
    } finally {
      await discardPieces(this.services, context, uploadId);
    }
  }

  @Get(':id')
  async read(
    @SlugParam('id') fileId: string,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const { owner } = await this.services.call('catalogue.find-file', context, { fileId });
    return this.files.send({ owner, fileId }, context, reply);
  }
}
