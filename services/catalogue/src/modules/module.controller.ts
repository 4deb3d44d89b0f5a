import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { CourseService } from '../courses/course.service';
import { toCourseOutline } from '../courses/course.view';
import { ModuleService } from './module.service';

/** The courses as learners get it. */
@Controller()
export class ModuleController {
  constructor(
    private readonly courses: CourseService,
    private readonly modules: ModuleService,
  ) {}

  @HandleCall('catalogue.outlines')
  async listOutlines() {
    const modules = await this.modules.listForLearners();
    return { modules, courses: (await this.courses.list()).map(toCourseOutline) };
  }

  @HandleCall('catalogue.lessons')
  getLessons({ input }: CallRequest<'catalogue.lessons'>) {
    return this.modules.getLessons(input.moduleId);
  }
}
