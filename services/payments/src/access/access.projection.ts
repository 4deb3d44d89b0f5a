import type { EventOf } from '@academy/contracts';
import { Projection, type BatchProjection } from '@academy/event-sourcing';
import { AccessRepository, type SourceChange } from './access.repository';

const GIVEN = 'academy.payments.access-given.v1';
const ENDED = 'academy.payments.access-ended.v1';

@Projection()
export class AccessProjection implements BatchProjection<typeof GIVEN | typeof ENDED> {
  readonly name = 'access';
  readonly version = 1;
  readonly tables = ['payments.access'];
  readonly types = [GIVEN, ENDED] as const;

  constructor(private readonly accessRepository: AccessRepository) {}

  apply(events: EventOf<typeof GIVEN | typeof ENDED>[]): Promise<void> {
    const latest = new Map<string, SourceChange>();
    for (const { type, data } of events) {
      const { userId, source } = data;
      latest.set(`${userId} ${source}`, { userId, source, isGiven: type === GIVEN });
    }
    return this.accessRepository.saveChanges([...latest.values()]);
  }
}
