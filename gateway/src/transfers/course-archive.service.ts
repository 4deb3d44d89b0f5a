import {
  type Actor,
  type ArchiveEntry,
  type FileRef,
  type ImportOptions,
  MAX_ARCHIVE_MEGABYTES,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Course } from '../course/course.service';
import { Files } from '../files/files.service';
import { Resources } from '../resources/resources.service';
import { streamFileBody } from '../http/body.middleware';
import { discardPieces, sendPieces } from '../files/uploads.service';
import { outcome, toTheEnd } from './import-report';
import { sendZip, type ZippedFile } from '../http/zip';

/** Passes the course's ZIP between a request and `catalogue`, and never holds it. */
@Injectable()
export class CourseArchive {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: Course,
    private readonly resources: Resources,
    private readonly files: Files,
  ) {}

  /** The id of the request's body, which `catalogue` then has. */
  receive(request: FastifyRequest, context: RequestContext<Actor>): Promise<string> {
    return sendPieces(this.services, context, streamFileBody(request, MAX_ARCHIVE_MEGABYTES));
  }

  async importBody(
    request: FastifyRequest,
    options: ImportOptions,
    context: RequestContext<Actor>,
  ) {
    const uploadId = await this.receive(request, context);
    try {
      return await this.import(uploadId, options, context);
    } finally {
      await discardPieces(this.services, context, uploadId);
    }
  }

  async import(uploadId: string, options: ImportOptions, context: RequestContext<Actor>) {
    const input = { ...options, uploadId };
    const report = this.services.stream('catalogue.import-course', context, input, toTheEnd());
    return outcome(options, await this.course.copy.changedBy(this.resources.changedBy(report)));
  }

  async export(context: RequestContext<Actor>, reply: FastifyReply): Promise<void> {
    const modules = await this.services.call('catalogue.list-modules', context, null);
    const moduleIds = modules.map(({ id }) => id).sort();
    await sendZip(reply, 'course.zip', this.filesOf(moduleIds, context));
  }

  private async *filesOf(
    moduleIds: string[],
    context: RequestContext<Actor>,
  ): AsyncGenerator<ZippedFile, void> {
    // Several items may show one picture.
    const sent = new Set<string>();
    for await (const [name, content] of this.entriesOf(moduleIds, context)) {
      if (sent.has(name)) continue;
      sent.add(name);
      yield { name, input: typeof content === 'string' ? content : this.bytesOf(content, context) };
    }
  }

  /** One module is held at a time. The rest come last, to name no module that was deleted meanwhile. */
  private async *entriesOf(
    listed: string[],
    context: RequestContext<Actor>,
  ): AsyncGenerator<ArchiveEntry> {
    const entries: ArchiveEntry[] = [];
    const gather = () => ({ ...toTheEnd(), emit: (entry: ArchiveEntry) => entries.push(entry) });

    const moduleIds: string[] = [];
    for (const moduleId of listed) {
      await this.services.stream('catalogue.export-module', context, { moduleId }, gather());
      if (entries.length > 0) moduleIds.push(moduleId);
      yield* entries.splice(0);
    }
    await this.services.stream('catalogue.export-resources', context, { moduleIds }, gather());
    yield* entries;
  }

  private async *bytesOf(
    { owner, fileId }: FileRef,
    context: RequestContext<Actor>,
  ): AsyncGenerator<Buffer> {
    for await (const { bytes } of this.files.pieces({ owner, fileId }, context)) yield bytes;
  }
}
