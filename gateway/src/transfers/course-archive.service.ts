import {
  type Actor,
  type ArchiveEntry,
  type CourseImportOptions,
  type FileRef,
  invalid,
  MAIN_COURSE_ID,
  Refusal,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { CatalogueService } from '../catalogue/catalogue.service';
import { FilesService } from '../files/files.service';
import { withoutCancellation } from '../files/without-cancellation';
import { UploadsService } from '../files/uploads.service';
import { streamFileBody } from '../http/file-body';
import { sendZip, type ZippedFile } from '../http/zip';
import { ResourcesService } from '../resources/resources.service';
import { hasPermission, requirePermissionIn } from '../routing';
import { refuseIfNotApplied } from './import-report';

/** The course that an import goes into, if the caller may make it so. Null is a new one. */
function requireTarget({ courseId, newCourse }: CourseImportOptions, actor: Actor): string | null {
  if (!newCourse) {
    requirePermissionIn(courseId ?? MAIN_COURSE_ID, actor, 'course:import');
    return courseId ?? MAIN_COURSE_ID;
  }
  if (courseId !== undefined) throw invalid({ courseId: 'Must be left out with newCourse' });
  if (hasPermission(actor, 'courses:manage')) return null;
  throw new Refusal(403, 'admin_required', 'Only an admin can add a course.');
}

/** Passes a course's ZIP between a request and `catalogue`, and never holds it. */
@Injectable()
export class CourseArchiveService {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
    private readonly resources: ResourcesService,
    private readonly files: FilesService,
    private readonly uploads: UploadsService,
  ) {}

  async importBody(
    request: FastifyRequest,
    options: CourseImportOptions,
    context: RequestContext<Actor>,
  ) {
    // Before the archive is taken, which can last minutes.
    requireTarget(options, context.actor);
    const uploadId = await this.uploads.create(context, streamFileBody(request));
    try {
      return await this.import(uploadId, options, context);
    } finally {
      await this.uploads.discard(context, uploadId);
    }
  }

  async import(uploadId: string, options: CourseImportOptions, context: RequestContext<Actor>) {
    const input = {
      uploadId,
      apply: options.apply,
      encoding: options.encoding,
      courseId: requireTarget(options, context.actor),
      mayWriteSite: hasPermission(context.actor, 'site:write'),
    };
    const report = this.services.stream(
      'catalogue.import-course',
      context,
      input,
      withoutCancellation(),
    );
    return refuseIfNotApplied(
      options,
      await this.catalogue.invalidateAfter(this.resources.invalidateAfter(report)),
    );
  }

  async export(
    courseId: string,
    context: RequestContext<Actor>,
    reply: FastifyReply,
  ): Promise<void> {
    requirePermissionIn(courseId, context.actor, 'course:export');
    const { slug } = await this.services.call('catalogue.read-course', context, { courseId });
    const modules = await this.services.call('catalogue.list-modules', context, { courseId });
    const moduleIds = modules.map(({ id }) => id).sort();
    const name = courseId === MAIN_COURSE_ID ? 'course.zip' : `${slug}.zip`;
    await sendZip(reply, name, this.listFiles(courseId, moduleIds, context));
  }

  private async *listFiles(
    courseId: string,
    moduleIds: string[],
    context: RequestContext<Actor>,
  ): AsyncGenerator<ZippedFile, void> {
    // Several items may show one picture.
    const sent = new Set<string>();
    for await (const [name, content] of this.listEntries(courseId, moduleIds, context)) {
      if (sent.has(name)) continue;
      sent.add(name);
      yield {
        name,
        input: typeof content === 'string' ? content : this.readBytes(content, context),
      };
    }
  }

  /** One module is held at a time. The rest come last, to name no module that was deleted meanwhile. */
  private async *listEntries(
    courseId: string,
    listed: string[],
    context: RequestContext<Actor>,
  ): AsyncGenerator<ArchiveEntry> {
    const entries: ArchiveEntry[] = [];
    const gather = () => ({
      ...withoutCancellation(),
      emit: (entry: ArchiveEntry) => entries.push(entry),
    });

    const moduleIds: string[] = [];
    for (const moduleId of listed) {
      await this.services.stream(
        'catalogue.export-module',
        context,
        { courseId, moduleId },
        gather(),
      );
      if (entries.length > 0) moduleIds.push(moduleId);
      yield* entries.splice(0);
    }
    await this.services.stream(
      'catalogue.export-resources',
      context,
      { courseId, moduleIds },
      gather(),
    );
    yield* entries;
  }

  private async *readBytes(
    { owner, fileId }: FileRef,
    context: RequestContext<Actor>,
  ): AsyncGenerator<Buffer> {
    for await (const { bytes } of this.files.readPieces({ owner, fileId }, context)) yield bytes;
  }
}
