import type { Asked, CourseChange, LineNote, Module, Origin } from '@academy/contracts';
import { Answers, Database, problemIn } from '@academy/platform';
import { Controller, Inject } from '@nestjs/common';
import { setImmediate as breathe } from 'node:timers/promises';
import { SHIPPED_COURSE } from '../course-files/course-loader';
import { Files } from '../files/files';
import { Pieces } from '../files/pieces';
import { sizeProblem } from '../modules/module-size';
import { Modules } from '../modules/modules';
import { Resources, streamOf } from '../resources/resources';
import { courseToFiles, type Course } from './course-to-files';
import { differences, placed } from './differences';
import { readArchive } from './read-archive';

const refused = (problems: LineNote[]) => ({
  problems,
  skipped: [],
  applied: false,
  changes: [],
  unchanged: 0,
});

const oversize = (current: Course, next: Course): LineNote[] =>
  next.modules.flatMap((module) => {
    const stored = current.modules.find(({ id }) => id === module.id);
    const problem = sizeProblem(module, stored);
    return problem ? [{ file: `modules/${module.id}`, line: null, message: `${problem}.` }] : [];
  });

/** The whole course as files, to and from a ZIP. */
@Controller()
export class ArchiveController {
  constructor(
    private readonly db: Database,
    private readonly modules: Modules,
    private readonly resources: Resources,
    private readonly files: Files,
    private readonly pieces: Pieces,
    @Inject(SHIPPED_COURSE) private readonly shipped: string,
  ) {}

  @Answers('catalogue.export-course')
  async export({ emit }: Asked<'catalogue.export-course'>) {
    const entries = await courseToFiles(await this.current(), (link) => this.files.behind(link));
    // All its text may be more than one packet can hold.
    for (const entry of entries) {
      emit(entry);
      await breathe();
    }
  }

  @Answers('catalogue.import-course')
  async import(asked: Asked<'catalogue.import-course'>) {
    const { uploadId, apply } = asked.input;
    const archive = await this.pieces.take(uploadId);
    const known = (await this.modules.inOrder()).map(({ id }) => id);
    const read = await readArchive(archive, this.shipped, known).catch(problemIn);
    if ('message' in read) return refused([read]);

    return this.db.transaction(async () => {
      if (apply) {
        const resources = read.resources.map((each) => streamOf(each).owner);
        await this.db.lock(...read.modules.map(({ id }) => id), ...resources);
      }
      const current = await this.current(read.modules);
      const problems = oversize(current, read);
      if (problems.length > 0) return refused(problems);

      const next = { ...read, resources: placed(current.resources, read.resources) };
      const changes = differences(current, next);
      if (apply) await this.apply(next, changes, asked);

      const unchanged = next.modules.length + next.resources.length - changes.length;
      return { problems: [], skipped: [], applied: apply, changes, unchanged };
    });
  }

  private async current(arriving: Module[] = []): Promise<Course> {
    const modules = await this.modules.all();
    const ids = [...modules, ...arriving].map(({ id }) => id);
    // A template outlives its module, but files can name only a module that is there.
    const resources = (await this.resources.inOrder()).map((each) =>
      each.kind === 'template' && !ids.includes(each.value.moduleId ?? '')
        ? { ...each, value: { ...each.value, moduleId: null } }
        : each,
    );
    return { modules, resources };
  }

  private async apply(
    next: Awaited<ReturnType<typeof readArchive>>,
    changes: CourseChange[],
    origin: Origin,
  ) {
    const isChanged = (kind: CourseChange['kind'], id: string) =>
      changes.some((each) => each.kind === kind && each.id === id);

    for (const file of next.files) await this.files.keep(file);
    for (const module of next.modules.filter(({ id }) => isChanged('module', id))) {
      await this.modules.import(module, origin);
    }
    for (const resource of next.resources.filter(({ kind, id }) => isChanged(kind, id))) {
      await this.resources.execute({ type: 'import', ...resource }, origin);
    }
  }
}
