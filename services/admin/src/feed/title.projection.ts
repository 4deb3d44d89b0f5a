import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { TitleRepository } from './title.repository';

/** No title is ever removed, as late events may need it. */
@Projection()
export class TitleProjection implements Projection {
  readonly name = 'titles';
  readonly version = 1;
  readonly tables = ['admin.titles'];

  constructor(private readonly titles: TitleRepository) {}

  readonly on: EventHandlers = {
    'academy.catalogue.module-published.v1': ({ data: { module } }) =>
      this.titles.save(module.id, module.title, module.content.sections),
    'academy.catalogue.course-saved.v1': ({ data: { course } }) =>
      this.titles.saveCourse(course.id, course.title),
  };
}
