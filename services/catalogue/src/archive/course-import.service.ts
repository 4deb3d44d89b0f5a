import type {
  CourseChange,
  CourseImport,
  FileEncoding,
  ImportOptions,
  LineNote,
  RequestContext,
} from '@academy/contracts';
import { problemIn } from '@academy/platform';
import { Inject, Injectable } from '@nestjs/common';
import { SHIPPED_COURSE } from '../course-files/course-loader.service';
import { sizeProblem } from '../modules/module-size';
import { Modules } from '../modules/module.service';
import { Resources } from '../resources/resource.service';
import { withKnownModules } from './course-to-files';
import { moduleChange, resourceChanges } from './differences';
import { readArchive } from './read-archive';
import { StagedImports } from './staged-import.service';
import type { StoredBytes } from './zip-bytes';

const refused = (problems: LineNote[], encodings: FileEncoding[] = []) => ({
  problems,
  skipped: [],
  encodings,
  applied: false,
  changes: [],
  unchanged: 0,
});

@Injectable()
export class CourseImporter {
  constructor(
    private readonly modules: Modules,
    private readonly resources: Resources,
    private readonly staged: StagedImports,
    @Inject(SHIPPED_COURSE) private readonly shipped: string,
  ) {}

  import(
    archive: StoredBytes,
    options: ImportOptions,
    context: RequestContext,
  ): Promise<CourseImport> {
    const outcome = options.apply
      ? this.staged.during((importId) => this.read(archive, options, context, importId))
      : this.read(archive, options, context);
    return outcome.catch((error: unknown) => refused([problemIn(error)]));
  }

  /** Without an import to stage the changes in, it only says what they would be. */
  private async read(
    archive: StoredBytes,
    { encoding }: ImportOptions,
    context: RequestContext,
    importId?: string,
  ): Promise<CourseImport> {
    const known = (await this.modules.inOrder()).map(({ id, outline }) => ({
      id,
      title: outline.title,
    }));
    const changes: CourseChange[] = [];
    const moduleIds: string[] = [];

    const { resources, files, problems, skipped, encodings } = await readArchive(archive, {
      shipped: this.shipped,
      known,
      encoding,
      onModule: async (module, isSoundSoFar) => {
        const stored = await this.modules.find(module.id);
        const change = moduleChange(stored, module);
        const problem = sizeProblem(module, stored);
        moduleIds.push(module.id);
        if (change) changes.push(change);
        if (change && importId && isSoundSoFar && !problem) {
          await this.staged.stage(importId, { module });
        }
        return problem;
      },
    });
    if (problems.length > 0) return { ...refused(problems, encodings), skipped };

    const allIds = [...moduleIds, ...known.map(({ id }) => id)];
    const current = withKnownModules(await this.resources.inOrder(), allIds);
    for (const { resource, change } of resourceChanges(current, resources)) {
      changes.push(change);
      if (importId) await this.staged.stage(importId, { resource });
    }
    if (importId) await this.staged.apply(importId, files, context);

    const unchanged = moduleIds.length + resources.length - changes.length;
    return { problems, skipped, encodings, applied: importId !== undefined, changes, unchanged };
  }
}
