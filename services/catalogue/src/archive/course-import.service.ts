import {
  MAIN_COURSE_ID,
  type CourseChange,
  type CourseImport,
  type CourseImportRequest,
  type FileEncoding,
  type LineNote,
  type PlacedResource,
  type RequestContext,
} from '@academy/contracts';
import { problemIn } from '@academy/platform';
import { Inject, Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { SITE_TEXT_PATHS } from '../course-files/read-site-texts';
import { SHIPPED_COURSE } from '../course-files/shipped-course';
import { blankCourse } from '../courses/course.decider';
import { CourseService } from '../courses/course.service';
import { sizeProblem } from '../modules/module-size';
import { ModuleService } from '../modules/module.service';
import { ResourceService } from '../resources/resource.service';
import { isAcademyText } from '../resources/resource.view';
import { UploadPieceService } from '../uploads/upload-piece.service';
import { withKnownModules } from './course-to-files';
import { courseChange, moduleChange, resourceChanges } from './differences';
import { ItemIdService } from './item-id.service';
import { readArchive } from './read-archive';
import type { ImportStep } from './staged-import.repository';
import { StagedImportService } from './staged-import.service';
import type { StoredBytes } from './zip-bytes';

/** For a new course whose archive has no `course.yaml`. */
const UNTITLED = { title: 'Imported course' };

const refusedImport = (
  { courseId }: CourseImportRequest,
  problems: LineNote[],
  encodings: FileEncoding[] = [],
): CourseImport => ({
  courseId,
  problems,
  skipped: [],
  encodings,
  applied: false,
  changes: [],
  unchanged: 0,
});

@Injectable()
export class CourseImportService {
  constructor(
    private readonly courses: CourseService,
    private readonly modules: ModuleService,
    private readonly resources: ResourceService,
    private readonly itemIds: ItemIdService,
    private readonly staged: StagedImportService,
    private readonly pieces: UploadPieceService,
    @Inject(SHIPPED_COURSE) private readonly shipped: string,
  ) {}

  async import(request: CourseImportRequest, context: RequestContext): Promise<CourseImport> {
    const archive = await this.pieces.open(request.uploadId, context);
    const reading = request.apply
      ? this.staged.run((importId) => this.read(archive, request, context, importId))
      : this.read(archive, request, context);
    const report = await reading.catch((error: unknown) =>
      refusedImport(request, [problemIn(error)]),
    );
    if (report.applied) await this.pieces.discard(request.uploadId, context);
    return report;
  }

  /** Without an import to stage the changes in, it only says what they would be. */
  private async read(
    archive: StoredBytes,
    request: CourseImportRequest,
    context: RequestContext,
    importId?: string,
  ): Promise<CourseImport> {
    const current =
      request.courseId === null ? undefined : await this.courses.getById(request.courseId);
    const courseId = current?.id ?? randomUUID();
    const known = current ? await this.modules.list(courseId) : [];

    const changes: CourseChange[] = [];
    let unchanged = 0;
    const record = async (change: CourseChange | undefined, step: ImportStep | undefined) => {
      if (change) changes.push(change);
      else unchanged++;
      if (change && step && importId) await this.staged.stage(importId, step);
    };

    let ids = await this.itemIds.assign(courseId, [], []);
    const { resources, files, problems, skipped, encodings } = await readArchive(archive, {
      shipped: this.shipped,
      course: current ?? { ...blankCourse(courseId), ...UNTITLED },
      known,
      defaultCategory: await this.modules.getDefaultCategory(courseId),
      encoding: request.encoding,
      onIndex: async ({ content = current ? undefined : UNTITLED, ...items }) => {
        ids = await this.itemIds.assign(courseId, items.moduleIds, items.resources);
        if (!content) return;
        const course = current ? content : { ...content, status: 'draft' as const };
        await record(courseChange(courseId, current, content), {
          courseId,
          course,
          isNew: !current,
        });
      },
      onModule: async (read, isValidSoFar) => {
        const module = ids.placeModule(read);
        const stored = await this.modules.findById(module.id);
        const problem = sizeProblem(module, stored);
        const step = isValidSoFar && !problem ? { courseId, module } : undefined;
        await record(moduleChange(stored, module), step);
        return problem;
      },
    });
    if (problems.length > 0) return { ...refusedImport(request, problems, encodings), skipped };

    const { accepted, notes } = withoutForbiddenTexts(resources, request);
    const moduleIds = [...ids.changes.module.values(), ...known.map(({ id }) => id)];
    const stored = withKnownModules(await this.resources.list(courseId), moduleIds);
    const placed = accepted.map((resource) => ids.placeResource(resource));
    const changed = resourceChanges(stored, placed);
    for (const { resource, change } of changed) await record(change, { courseId, resource });

    if (importId) {
      const owned = files.map((file) => ({
        ...file,
        owner: ids.findFileOwner(file.owner) ?? file.owner,
      }));
      await this.staged.apply(importId, { ids, files: owned }, context);
    }
    return {
      courseId: importId ? courseId : request.courseId,
      problems,
      skipped: [...notes, ...skipped],
      encodings,
      applied: importId !== undefined,
      changes,
      unchanged: unchanged + placed.length - changed.length,
    };
  }
}

/** The brand, the contact addresses and the legal texts are the whole academy's. */
function withoutForbiddenTexts(
  resources: PlacedResource[],
  { courseId, mayWriteSite }: CourseImportRequest,
): { accepted: PlacedResource[]; notes: LineNote[] } {
  const isMain = courseId === MAIN_COURSE_ID;
  if (isMain && mayWriteSite) return { accepted: resources, notes: [] };

  const rule = isMain ? 'only an admin can import it' : 'it is imported only into the main course';
  return {
    accepted: resources.filter((each) => !isAcademyText(each)),
    notes: resources.filter(isAcademyText).map(({ id }) => ({
      file: SITE_TEXT_PATHS.get(id),
      line: null,
      message: `This text is the whole academy's, so ${rule}.`,
    })),
  };
}
