import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { CourseNameRepository } from './course-name.repository';

/** Each name that the offer has had. A certificate that has no title of its own takes one of these. */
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
