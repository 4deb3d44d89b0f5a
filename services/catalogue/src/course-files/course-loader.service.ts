import { MAIN_COURSE_ID } from '@academy/contracts';
import { Log, OperatorError, backgroundContext, Settings } from '@academy/platform';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { CourseService } from '../courses/course.service';
import { FileService } from '../files/file.service';
import { ModuleService } from '../modules/module.service';
import { ResourceService } from '../resources/resource.service';
import { readCourse } from './read-course';
import { SHIPPED_COURSE } from './shipped-course';
import { getFieldErrors } from './yaml-file';

/** Brings what is new in the course files into the catalogue, at each start. */
@Injectable()
export class CourseLoaderService implements OnModuleInit {
  constructor(
    private readonly courses: CourseService,
    private readonly modules: ModuleService,
    private readonly resources: ResourceService,
    private readonly files: FileService,
    private readonly settings: Settings,
    private readonly log: Log,
    @Inject(SHIPPED_COURSE) private readonly shipped: string,
  ) {}

  async onModuleInit(): Promise<void> {
    const { shipped } = this;
    const folder = this.settings.COURSE_DIR ?? shipped;
    const course = await readCourse({ course: folder, shipped });
    const context = backgroundContext();

    const main = { type: 'load-from-files', content: course.content } as const;
    await this.courses.execute(MAIN_COURSE_ID, main, context);

    for (const file of course.files) await this.files.save(file);

    let loaded = 0;
    for (const module of course.modules) {
      const command = { type: 'load-from-files', module } as const;
      const { changed } = await this.modules
        .execute(module.id, command, context)
        .catch((error: unknown) => {
          const problems = getFieldErrors(error).map(({ message }) => `${message}.`);
          throw new OperatorError(`${join(folder, 'modules', module.id)}: ${problems.join(' ')}`);
        });
      if (changed) loaded++;
    }
    if (loaded > 0)
      this.log.print(`Loaded ${loaded} course ${loaded === 1 ? 'module' : 'modules'}.`);

    // At most starts nothing has changed, and one read saves a transaction for each.
    const kept = (await this.resources.list(MAIN_COURSE_ID)).map(
      ({ author, courseId, ...resource }) => resource,
    );
    for (const resource of course.resources) {
      if (kept.some((each) => isDeepStrictEqual(each, resource))) continue;
      await this.resources.execute(
        { type: 'load-from-files', courseId: MAIN_COURSE_ID, ...resource },
        context,
      );
    }
  }
}
