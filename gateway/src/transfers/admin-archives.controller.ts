import {
  type Actor,
  ArchivePartQuery,
  ImportOptions,
  MAX_ARCHIVE_MEGABYTES,
  type RequestContext,
  type SentArchive,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Delete, HttpCode, Post, Put, Query, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { UuidParam } from '../http/input';
import { streamFileBody } from '../http/body.middleware';
import { Context } from '../routing/context.decorator';
import { addPieces, discardPieces } from '../files/uploads.service';
import { CourseArchive } from './course-archive.service';

/** For an archive that is sent once, perhaps in parts, and then previewed and applied. */
@Controller('api/admin/imports/archives')
export class ArchivesController {
  constructor(
    private readonly services: ServiceClient,
    private readonly archive: CourseArchive,
  ) {}

  /** @summary Send a course archive, or its first part */
  @Post()
  async send(
    @Req() request: FastifyRequest,
    @Context() context: RequestContext<Actor>,
  ): Promise<SentArchive> {
    return { id: await this.archive.receive(request, context) };
  }

  /** @summary Send a further part of a course archive */
  @Put(':id')
  @HttpCode(204)
  async sendPart(
    @UuidParam('id') uploadId: string,
    @Query() { position }: ArchivePartQuery,
    @Req() request: FastifyRequest,
    @Context() context: RequestContext<Actor>,
  ): Promise<void> {
    const part = streamFileBody(request, MAX_ARCHIVE_MEGABYTES - position / (1024 * 1024));
    await addPieces(this.services, context, part, { uploadId, position });
  }

  /** @summary Preview or apply a course archive that has been sent */
  @Post(':id')
  @HttpCode(200)
  import(
    @UuidParam('id') id: string,
    @Query() options: ImportOptions,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.archive.import(id, options, context);
  }

  /** @summary Discard a course archive that has been sent */
  @Delete(':id')
  @HttpCode(204)
  discard(@UuidParam('id') id: string, @Context() context: RequestContext<Actor>): Promise<void> {
    return discardPieces(this.services, context, id);
  }
}
