import type { AccessEvent, EventOf } from '@academy/contracts';
import { Projection, type BatchProjection } from '@academy/event-sourcing';
import { EnrolmentRepository } from './enrolment.repository';

/** A copy of who has access, so that learners keep studying while `payments` is down. */
@Projection()
export class EnrolmentProjection implements BatchProjection<AccessEvent['type']> {
  readonly name = 'enrolments';
  readonly version = 1;
  readonly tables = ['accounts.enrolments'];
  readonly types = [
    'academy.payments.access-given.v1',
    'academy.payments.access-ended.v1',
  ] as const;

  constructor(private readonly enrolments: EnrolmentRepository) {}

  apply(events: EventOf<AccessEvent['type']>[]): Promise<void> {
    const latest = new Map(events.map(({ data }) => [`${data.userId} ${data.courseId}`, data]));
    return this.enrolments.saveChanges([...latest.values()]);
  }
}
