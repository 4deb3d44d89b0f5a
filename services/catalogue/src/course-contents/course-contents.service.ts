import { MAIN_COURSE_ID, type ListedCourse, type RequestContext } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { courseStream } from '../courses/course.decider';
import { CourseService } from '../courses/course.service';
import { toCourseOutline } from '../courses/course.view';
import { FileService } from '../files/file.service';
import { moduleFileOwner, templateFileOwner } from '../files/links';
import { ModuleService } from '../modules/module.service';
import { CourseResourcesService } from '../resources/course-resources.service';
import { resourceStream } from '../resources/resource.decider';
import { ResourceService } from '../resources/resource.service';

/** What concerns a course together with the modules and resources that it holds. */
@Injectable()
export class CourseContentsService {
  constructor(
    private readonly db: Database,
    private readonly courses: CourseService,
    private readonly modules: ModuleService,
    private readonly resources: ResourceService,
    private readonly courseResources: CourseResourcesService,
    private readonly files: FileService,
  ) {}

  /** The main course, and then the others in the catalogue's order. */
  async list(): Promise<ListedCourse[]> {
    const counts = await this.modules.countByCourse();
    return (await this.courses.list())
      .sort((a, b) => Number(b.id === MAIN_COURSE_ID) - Number(a.id === MAIN_COURSE_ID))
      .map((course) => ({
        ...toCourseOutline(course),
        moduleCount: counts.get(course.id) ?? 0,
      }));
  }

  /** Nothing of a deleted course can come back, so its files go too. */
  delete(courseId: string, context: RequestContext): Promise<void> {
    return this.db.transaction(async () => {
      await this.courses.lock();
      const moduleIds = (await this.modules.list(courseId)).map(({ id }) => id);
      const resources = await this.resources.list(courseId);
      await this.db.lock(
        courseStream(courseId).owner,
        ...moduleIds,
        ...resources.map((each) => resourceStream(each).owner),
      );

      await this.courses.execute(courseId, { type: 'delete' }, context);
      await this.courseResources.deleteAll(courseId, context);
      for (const id of moduleIds) await this.modules.execute(id, { type: 'delete' }, context);

      await this.files.deleteByOwners(await this.listDeletedFileOwners(courseId));
    });
  }

  /** Also those that were deleted before their course, whose files were kept in case they came back. */
  private async listDeletedFileOwners(courseId: string): Promise<string[]> {
    const owners: string[] = [];
    for (const { kind, id } of await this.files.listDeletedOwners()) {
      const lastCourseId =
        kind === 'module'
          ? await this.modules.findLastCourseId(id)
          : await this.resources.findLastCourseId({ kind, id });
      if (lastCourseId !== courseId) continue;
      owners.push(kind === 'module' ? moduleFileOwner(id) : templateFileOwner(id));
    }
    return owners;
  }
}
