import { MAIN_COURSE_ID, type ListedCourse } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { CourseService } from '../courses/course.service';
import { toCourseOutline } from '../courses/course.view';
import { ModuleService } from '../modules/module.service';

/** What concerns a course together with the modules and resources that it holds. */
@Injectable()
export class CourseContentsService {
  constructor(
    private readonly courses: CourseService,
    private readonly modules: ModuleService,
  ) {}

  /** The main course, and then the others in the catalogue's order. */
  async list(): Promise<ListedCourse[]> {
    const counts = await this.modules.countByCourse();
    return (await this.courses.list())
      .sort((a, b) => Number(b.id === MAIN_COURSE_ID) - Number(a.id === MAIN_COURSE_ID))
      .map((course) => ({ ...toCourseOutline(course), moduleCount: counts.get(course.id) ?? 0 }));
  }
}
