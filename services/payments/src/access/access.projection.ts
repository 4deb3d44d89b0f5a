import type { EventOf } from '@academy/contracts';
import { Projection, type BatchProjection } from '@academy/event-sourcing';
import type { EntitlementEvent } from './access.decider';
import { AccessRepository, type EntitlementChange } from './access.repository';

const ENDED = 'academy.payments.access-ended.v1';

@Projection()
export class AccessProjection implements BatchProjection<EntitlementEvent['type']> {
  readonly name = 'access';
  readonly version = 2;
  readonly tables = ['payments.access'];
  readonly types = [
    'academy.payments.access-given.v1',
    'academy.payments.access-rescheduled.v1',
    ENDED,
  ] as const;

  constructor(private readonly accessRepository: AccessRepository) {}

  apply(events: EventOf<EntitlementEvent['type']>[]): Promise<void> {
    const latest = new Map<string, EntitlementChange>();
    for (const { type, data } of events) {
      const { userId, courseId, source } = data;
      const endsAt = type === ENDED ? null : data.endsAt;
      const change = { userId, courseId, source, endsAt, isGiven: type !== ENDED };
      latest.set(`${userId} ${courseId} ${source}`, change);
    }
    return this.accessRepository.saveChanges([...latest.values()]);
  }
}
