import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { CourseModuleRepository } from './course-module.repository';

/** Which modules each course has, and has had. An import can bring a deleted one back. */
@Projection()
export class CourseModuleProjection implements Projection {
  readonly name = 'course_modules';
  readonly version = 1;
  readonly tables = ['progress.course_modules'];

  constructor(private readonly repository: CourseModuleRepository) {}

  readonly on: EventHandlers = {
    'academy.catalogue.module-published.v1': ({ data, time }) =>
      this.repository.save(data.module, time),
    'academy.catalogue.module-drafted.v1': ({ data, time }) =>
      this.repository.save(data.module, time),
    'academy.catalogue.module-deleted.v1': ({ data, time }) =>
      this.repository.markDeleted(data.moduleId, time),
  };
}
