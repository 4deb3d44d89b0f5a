import { PUBLIC_FILES, type RequestContext } from '@academy/contracts';
import { Controller, Get, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { SlugParam } from '../http/input';
import { VisitorContext, Public } from '../routing/context.decorator';
import { Files } from './files.service';

/**
 * Logos and artwork.
 * @tag course
 */
@Controller('api/files')
export class PublicFilesController {
  constructor(private readonly files: Files) {}

  @Public()
  @Get(':id')
  async read(
    @SlugParam('id') fileId: string,
    @VisitorContext() context: RequestContext,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const bytes = await this.files.send({ owner: PUBLIC_FILES, fileId }, context, reply);
    reply.header('cache-control', 'public, max-age=31536000, immutable');
    return bytes;
  }
}
