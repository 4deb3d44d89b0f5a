import { MAIN_COURSE_ID, type EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { causedBy } from '@academy/platform';
import { CourseService } from './course.service';

const CHANGED = 'academy.payments.offer-changed.v1';

/**
 * In a release with one course, its title was the offer's name. Only such a release stored these
 * events, so this runs once, at the upgrade.
 */
@Reaction()
export class OfferNameReaction implements Reaction<typeof CHANGED> {
  readonly types = [CHANGED] as const;

  constructor(private readonly courses: CourseService) {}

  async react(events: EventOf<typeof CHANGED>[]): Promise<void> {
    const last = events.at(-1);
    if (!last) return;
    const edit = { courseId: MAIN_COURSE_ID, changes: { title: last.data.name }, mayManage: false };
    await this.courses.edit(edit, causedBy(last));
  }
}
