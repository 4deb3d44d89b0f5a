import type { EventOf } from '@academy/contracts';
import { Projection, type BatchProjection } from '@academy/event-sourcing';
import { AccountStatusRepository } from './account-status.repository';

const REGISTERED = 'academy.accounts.account-registered.v1';
const VERIFIED = 'academy.accounts.email-verified.v1';
const ROLE_CHANGED = 'academy.accounts.role-changed.v1';
const ERASED = 'academy.accounts.account-erased.v1';

const TYPES = [REGISTERED, VERIFIED, ROLE_CHANGED, ERASED] as const;
type StatusEventType = (typeof TYPES)[number];

@Projection()
export class AccountStatusProjection implements BatchProjection<StatusEventType> {
  readonly name = 'standings';
  readonly version = 1;
  readonly tables = ['accounts.standings'];
  readonly types = TYPES;

  constructor(private readonly statuses: AccountStatusRepository) {}

  async apply(events: EventOf<StatusEventType>[]): Promise<void> {
    // An import makes hundreds at once. Each is its account's first event, so they can go first.
    const registrations = events
      .filter((event) => event.type === REGISTERED)
      .map(({ data, time }) => ({ ...data, time }));
    if (registrations.length > 0) await this.statuses.createMany(registrations);

    for (const { type, data } of events) {
      if (type === VERIFIED) await this.statuses.update(data.userId, { emailVerified: true });
      if (type === ROLE_CHANGED) await this.statuses.update(data.userId, { role: data.role });
      if (type === ERASED) await this.statuses.delete(data.userId);
    }
  }
}
