import { PUBLIC_FILES, type RequestContext } from '@academy/contracts';
import { Controller, Get, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { ParseSlugPipe } from '../http/param.pipe';
import { Authorize, Context } from '../routing';
import { FilesService } from './files.service';

/**
 * Logos and artwork.
 * @tag Course
 */
@Controller('api/files')
export class PublicFilesController {
  constructor(private readonly files: FilesService) {}

  @Get(':id')
  @Authorize('public')
  async read(
    @Param('id', ParseSlugPipe) fileId: string,
    @Context() context: RequestContext,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const bytes = await this.files.send({ owner: PUBLIC_FILES, fileId }, context, reply);
    reply.header('cache-control', 'public, max-age=31536000, immutable');
    return bytes;
  }
}
