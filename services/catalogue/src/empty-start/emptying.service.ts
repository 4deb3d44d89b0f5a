import {
  MAIN_COURSE_ID,
  SHIPPED_COLOR,
  type BrandText,
  type CourseVersion,
  type EmptyStart,
  type RequestContext,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { GENERAL } from '../categories/category.decider';
import { CategoryService } from '../categories/category.service';
import { courseStream } from '../courses/course.decider';
import { CourseService } from '../courses/course.service';
import { FileService } from '../files/file.service';
import { moduleFileOwner, templateFileOwner } from '../files/links';
import { ModuleService } from '../modules/module.service';
import { ResourceService } from '../resources/resource.service';
import { isAcademyText } from '../resources/resource.view';
import { emptyingStream } from './emptying.decider';

type Author = CourseVersion['author'];

const MAIN = { courseId: MAIN_COURSE_ID };

/** What an academy that `START_WITH` has emptied is called, until someone names it. */
const PLACEHOLDERS: EmptyStart = { academyName: 'My Academy', courseTitle: 'My first course' };

/** Takes what came from files out of a new academy. It never removes anything that an admin saved. */
@Injectable()
export class EmptyingService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly courses: CourseService,
    private readonly modules: ModuleService,
    private readonly resources: ResourceService,
    private readonly categories: CategoryService,
    private readonly files: FileService,
  ) {}

  async isEmptied(): Promise<boolean> {
    return (await this.store.load(emptyingStream)).state;
  }

  /** Only where nothing has ever been loaded. Every start has left at least the texts. */
  emptyIfNew(context: RequestContext): Promise<void> {
    return this.db.transaction(async () => {
      await this.courses.lock();
      if ((await this.resources.list(MAIN_COURSE_ID)).length > 0) return;
      await this.empty(PLACEHOLDERS, 'course-files', context);
    });
  }

  /** False, with nothing changed, once the main course is an admin's: this makes it so itself. */
  emptyAsChosen(names: EmptyStart, context: RequestContext): Promise<boolean> {
    return this.db.transaction(async () => {
      await this.courses.lock();
      const { state } = await this.store.load(courseStream(MAIN_COURSE_ID));
      if (typeof state !== 'string' && state.author === 'admin') return false;
      await this.empty(names, 'admin', context);
      return true;
    });
  }

  private async empty(names: EmptyStart, author: Author, context: RequestContext): Promise<void> {
    await this.store.execute(emptyingStream, { type: 'empty' }, context);
    const command = { type: 'start-empty', title: names.courseTitle, author } as const;
    await this.courses.execute(MAIN_COURSE_ID, command, context);

    await this.unloadResources(context);
    await this.unloadModules(context);
    await this.resetCategories(context);

    const type = author === 'admin' ? 'import' : 'load-from-files';
    const value = createBrand(names.academyName, author);
    await this.resources.execute(
      { type, ...MAIN, kind: 'text', id: 'brand', value, position: 0 },
      context,
    );
  }

  private async unloadResources(context: RequestContext): Promise<void> {
    for (const { kind, id } of await this.resources.list(MAIN_COURSE_ID)) {
      if (isAcademyText({ kind, id })) continue;
      const isGone = await this.resources.execute({ type: 'unload', kind, id }, context);
      if (isGone && kind === 'template') await this.files.deleteByOwners([templateFileOwner(id)]);
    }
  }

  private async unloadModules(context: RequestContext): Promise<void> {
    for (const { id } of await this.modules.list(MAIN_COURSE_ID)) {
      const { changed } = await this.modules.execute(id, { type: 'unload' }, context);
      if (changed) await this.files.deleteByOwners([moduleFileOwner(id)]);
    }
  }

  private async resetCategories(context: RequestContext): Promise<void> {
    const categories = await this.categories.list(MAIN_COURSE_ID);
    for (const { name, moduleCount } of categories) {
      if (moduleCount === 0) await this.categories.remove({ ...MAIN, name }, context);
    }
    if (categories.every(({ moduleCount }) => moduleCount === 0)) {
      await this.categories.add({ ...MAIN, name: GENERAL }, context);
    }
  }
}

const createBrand = (name: string, author: Author): BrandText => ({
  sample: author !== 'admin',
  name,
  tagline: null,
  description: `Learn online with ${name}.`,
  logoUrl: null,
  color: SHIPPED_COLOR,
});
