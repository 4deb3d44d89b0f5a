import type { AccessEvent, AccessRescheduled, EventOf } from '@academy/contracts';
import { Projection, type BatchProjection } from '@academy/event-sourcing';
import { EnrolmentRepository } from './enrolment.repository';

type ChangeType = (AccessEvent | AccessRescheduled)['type'];

/** A copy of who has access and until when, which holds while `payments` is down. */
@Projection()
export class EnrolmentProjection implements BatchProjection<ChangeType> {
  readonly name = 'enrolments';
  readonly version = 1;
  readonly tables = ['accounts.enrolments'];
  readonly types = [
    'academy.payments.access-given.v1',
    'academy.payments.access-rescheduled.v1',
    'academy.payments.access-ended.v1',
  ] as const;

  constructor(private readonly enrolments: EnrolmentRepository) {}

  apply(events: EventOf<ChangeType>[]): Promise<void> {
    const latest = new Map(events.map(({ data }) => [`${data.userId} ${data.courseId}`, data]));
    return this.enrolments.saveChanges([...latest.values()]);
  }
}
