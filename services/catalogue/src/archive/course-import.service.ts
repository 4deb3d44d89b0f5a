import {
  type CourseChange,
  type CourseImport,
  type FileEncoding,
  type ImportOptions,
  type LineNote,
  PENDING_COURSE,
  type RequestContext,
} from '@academy/contracts';
import { problemIn } from '@academy/platform';
import { Inject, Injectable } from '@nestjs/common';
import { SHIPPED_COURSE } from '../course-files/shipped-course';
import { sizeProblem } from '../modules/module-size';
import { ModuleService } from '../modules/module.service';
import { ResourceService } from '../resources/resource.service';
import { UploadPieceService } from '../uploads/upload-piece.service';
import { withKnownModules } from './course-to-files';
import { moduleChange, resourceChanges } from './differences';
import { readArchive } from './read-archive';
import { StagedImportService } from './staged-import.service';
import type { StoredBytes } from './zip-bytes';

const refusedImport = (problems: LineNote[], encodings: FileEncoding[] = []) => ({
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
    private readonly modules: ModuleService,
    private readonly resources: ResourceService,
    private readonly staged: StagedImportService,
    private readonly pieces: UploadPieceService,
    @Inject(SHIPPED_COURSE) private readonly shipped: string,
  ) {}

  async import(
    uploadId: string,
    options: ImportOptions,
    context: RequestContext,
  ): Promise<CourseImport> {
    const archive = await this.pieces.open(uploadId, context);
    const reading = options.apply
      ? this.staged.run((importId) => this.read(archive, options, context, importId))
      : this.read(archive, options, context);
    const report = await reading.catch((error: unknown) => refusedImport([problemIn(error)]));
    if (report.applied) await this.pieces.discard(uploadId, context);
    return report;
  }

  /** Without an import to stage the changes in, it only says what they would be. */
  private async read(
    archive: StoredBytes,
    { encoding }: ImportOptions,
    context: RequestContext,
    importId?: string,
  ): Promise<CourseImport> {
    const known = (await this.modules.list(PENDING_COURSE.id)).map(({ id, title }) => ({
      id,
      title,
    }));
    const changes: CourseChange[] = [];
    const moduleIds: string[] = [];

    const { resources, files, problems, skipped, encodings } = await readArchive(archive, {
      shipped: this.shipped,
      known,
      encoding,
      onModule: async (module, isValidSoFar) => {
        const stored = await this.modules.findById(module.id);
        const change = moduleChange(stored, module);
        const problem = sizeProblem(module, stored);
        moduleIds.push(module.id);
        if (change) changes.push(change);
        if (change && importId && isValidSoFar && !problem) {
          await this.staged.stage(importId, { module });
        }
        return problem;
      },
    });
    if (problems.length > 0) return { ...refusedImport(problems, encodings), skipped };

    const allIds = [...moduleIds, ...known.map(({ id }) => id)];
    const current = withKnownModules(await this.resources.list(PENDING_COURSE.id), allIds);
    for (const { resource, change } of resourceChanges(current, resources)) {
      changes.push(change);
      if (importId) await this.staged.stage(importId, { resource });
    }
    if (importId) await this.staged.apply(importId, files, context);

    const unchanged = moduleIds.length + resources.length - changes.length;
    return { problems, skipped, encodings, applied: importId !== undefined, changes, unchanged };
  }
}
