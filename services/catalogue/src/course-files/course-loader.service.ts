import { MAIN_COURSE_ID, type EmptyStart, type RequestContext } from '@academy/contracts';
import { backgroundContext, Database, Log, OperatorError, Settings } from '@academy/platform';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { CourseService } from '../courses/course.service';
import { EmptyingService } from '../empty-start/emptying.service';
import { FileService } from '../files/file.service';
import { ModuleService } from '../modules/module.service';
import { ResourceService } from '../resources/resource.service';
import { readCourse } from './read-course';
import { readWithoutShipped } from './read-without-shipped';
import { SHIPPED_COURSE } from './shipped-course';
import { getFieldErrors } from './yaml-file';

/** Brings what is new in the course files into the catalogue, at each start. */
@Injectable()
export class CourseLoaderService implements OnModuleInit {
  constructor(
    private readonly db: Database,
    private readonly courses: CourseService,
    private readonly modules: ModuleService,
    private readonly resources: ResourceService,
    private readonly files: FileService,
    private readonly emptying: EmptyingService,
    private readonly settings: Settings,
    private readonly log: Log,
    @Inject(SHIPPED_COURSE) private readonly shipped: string,
  ) {}

  async onModuleInit(): Promise<void> {
    if (this.settings.START_WITH === 'empty') await this.emptying.emptyIfNew(backgroundContext());
    await this.load(backgroundContext());
  }

  /** Unloads the shipped course for good. An operator's own folder is loaded again at once. */
  startEmpty(names: EmptyStart, context: RequestContext): Promise<void> {
    return this.db.transaction(async () => {
      if (await this.emptying.emptyAsChosen(names, context)) await this.load(context);
    });
  }

  private async load(context: RequestContext): Promise<void> {
    const { shipped } = this;
    const folder = this.settings.COURSE_DIR ?? shipped;
    const isEmptied = await this.emptying.isEmptied();
    const { content, files, modules, resources } = isEmptied
      ? await readWithoutShipped(this.settings.COURSE_DIR, shipped)
      : await readCourse({ course: folder, shipped });

    // Another replica may empty the academy meanwhile, and what it removes must stay away.
    const write = <T>(work: () => Promise<T>) =>
      this.db.transaction(async () => {
        await this.courses.lock();
        return (await this.emptying.isEmptied()) === isEmptied ? work() : undefined;
      });

    if (content) {
      await write(() =>
        this.courses.execute(MAIN_COURSE_ID, { type: 'load-from-files', content }, context),
      );
    }
    for (const file of files) await write(() => this.files.save(file));

    let loaded = 0;
    for (const module of modules) {
      const changed = await write(() => this.modules.loadFromFiles(module, context)).catch(
        (error: unknown) => {
          const problems = getFieldErrors(error).map(({ message }) => `${message}.`);
          throw new OperatorError(`${join(folder, 'modules', module.id)}: ${problems.join(' ')}`);
        },
      );
      if (changed) loaded++;
    }
    if (loaded > 0)
      this.log.print(`Loaded ${loaded} course ${loaded === 1 ? 'module' : 'modules'}.`);

    // At most starts nothing has changed, and one read saves a transaction for each.
    const kept = (await this.resources.list(MAIN_COURSE_ID)).map(
      ({ author, courseId, ...resource }) => resource,
    );
    const changed = resources.filter(
      (resource) => !kept.some((each) => isDeepStrictEqual(each, resource)),
    );
    await write(async () => {
      for (const resource of changed) {
        const command = { type: 'load-from-files', courseId: MAIN_COURSE_ID, ...resource } as const;
        await this.resources.execute(command, context);
      }
    });
  }
}
