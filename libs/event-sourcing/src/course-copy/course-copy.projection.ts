import { Projection, type EventHandlers } from '../features/projection';
import { CourseCopyRepository } from './course-copy.repository';

@Projection()
export class CourseCopyProjection implements Projection {
  readonly name = 'courses';
  readonly version = 1;
  readonly tables = [this.repository.table];

  constructor(private readonly repository: CourseCopyRepository) {}

  readonly on: EventHandlers = {
    'academy.catalogue.course-saved.v1': ({ data }) => this.repository.save(data.course),
    'academy.catalogue.course-deleted.v1': ({ data }) => this.repository.delete(data.courseId),
  };
}
