import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { CourseNameRepository } from './course-name.repository';

/** Each title that the course has had. `payments` owns it, as the name of the offer. */
@Projection()
export class CourseNameProjection implements Projection {
  readonly name = 'course_names';
  readonly version = 1;
  readonly tables = ['accounts.course_names'];

  constructor(private readonly courseNames: CourseNameRepository) {}

  readonly on: EventHandlers = {
    'academy.payments.offer-changed.v1': ({ data, streamversion, time }) =>
      this.courseNames.create(streamversion, data.name, time),
  };
}
