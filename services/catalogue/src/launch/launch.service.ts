import { MAIN_COURSE_ID, type AnswerOf } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { CourseService } from '../courses/course.service';
import { EmptyingService } from '../empty-start/emptying.service';
import { ModuleService } from '../modules/module.service';
import { ResourceService } from '../resources/resource.service';
import { checkSiteTexts } from './launch-findings';

/** Answers for the launch checklist, about the course that visitors get, or will get, first. */
@Injectable()
export class LaunchService {
  constructor(
    private readonly courses: CourseService,
    private readonly modules: ModuleService,
    private readonly resources: ResourceService,
    private readonly emptying: EmptyingService,
  ) {}

  async getFindings(): Promise<AnswerOf<'catalogue.launch-findings'>> {
    const main = await this.courses.getById(MAIN_COURSE_ID);
    const courses = [main, ...(await this.courses.list())];
    const course = courses.find(({ status }) => status === 'published') ?? main;

    const findings = checkSiteTexts(await this.resources.listEditableTexts(course.id), course);
    if (!(await this.emptying.isEmptied())) return { findings, firstCourse: null };

    const { id, title, status, access } = course;
    const modules = (await this.modules.list(id)).filter((each) => each.status === 'published');
    return { findings, firstCourse: { id, title, status, access, moduleCount: modules.length } };
  }
}
