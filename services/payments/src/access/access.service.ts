import type { RequestContext } from '@academy/contracts';
import { EventLog, EventStore } from '@academy/event-sourcing';
import { Clock, JobQueue, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { PaymentsLock } from '../lock/payments.lock';
import {
  accessStream,
  isSameEntitlement,
  type AccessCommand,
  type EntitlementEvent,
  type StoredEntitlement,
} from './access.decider';
import { AccessRepository } from './access.repository';

export const toCourseIds = (entitlements: StoredEntitlement[]) => [
  ...new Set(entitlements.map(({ courseId }) => courseId)),
];

@Injectable()
export class AccessService {
  /** A job whose date has been changed since finds nothing to end. */
  private readonly expiry = this.jobs.define({
    kind: 'expire-access',
    run: (userId: string, context) =>
      this.execute({ type: 'expire', userId, now: this.clock.now().toISOString() }, context),
  });

  constructor(
    private readonly store: EventStore,
    private readonly lock: PaymentsLock,
    private readonly live: LiveUpdatesService,
    private readonly accessRepository: AccessRepository,
    private readonly eventLog: EventLog,
    private readonly clock: Clock,
    private readonly jobs: JobQueue,
  ) {}

  execute(command: AccessCommand, context: RequestContext): Promise<void> {
    const { userId } = command;

    return this.lock.run(async () => {
      const { events } = await this.store.execute(accessStream(userId), command, context);
      for (const { data } of events) {
        if ('endsAt' in data && data.endsAt) {
          await this.expiry.schedule(userId, context, new Date(data.endsAt));
        }
      }
      // `accounts` says so too once the event reaches it, but the bus may be down.
      if (events.length > 0) this.live.notify(userId, { type: 'account' });
    });
  }

  /** For many at once, with no end dates. */
  giveAll(
    gifts: { userId: string; courseId: string; source: string; context: RequestContext }[],
  ): Promise<void> {
    return this.lock.run(async () => {
      const events = await this.store.executeAll(
        gifts.map(({ context, ...gift }) => ({
          stream: accessStream(gift.userId),
          command: { type: 'give', ...gift } as const,
          context,
        })),
      );
      for (const { data } of events) this.live.notify(data.userId, { type: 'account' });
    });
  }

  endForEveryone(courseId: string, context: RequestContext): Promise<void> {
    return this.lock.run(async () => {
      for (const userId of await this.accessRepository.listUserIds(courseId)) {
        await this.execute({ type: 'end', userId, courseId }, context);
      }
    });
  }

  listLive(userId: string): Promise<StoredEntitlement[]> {
    return this.accessRepository.listLive(userId, this.clock.now());
  }

  /** Those with no end date. Someone who has a course only for a time may still buy it. */
  async listLasting(userId: string): Promise<StoredEntitlement[]> {
    return (await this.listLive(userId)).filter(({ endsAt }) => endsAt === null);
  }

  /** The lasting ones that they have had without a break since this position in the event log. */
  async listHeldSince(userId: string, position: number): Promise<StoredEntitlement[]> {
    const events = await this.eventLog.readStream<EntitlementEvent>(accessStream(userId).name);
    const later = events.filter((event) => event.position > position);
    const lasting = await this.listLasting(userId);
    return lasting.filter((each) => !later.some(({ data }) => isSameEntitlement(data, each)));
  }

  /** The courses that they may study now, which is one of the facts that `decideAccess` goes by. */
  async listCourseIds(userId: string): Promise<string[]> {
    return toCourseIds(await this.listLive(userId));
  }

  async listCourseIdsEverHeld(userId: string): Promise<string[]> {
    const events = await this.eventLog.readStream<EntitlementEvent>(accessStream(userId).name);
    return [...new Set(events.map(({ data }) => data.courseId))];
  }

  /** The courses that they have for good. */
  async listOwnedCourseIds(userId: string): Promise<string[]> {
    return toCourseIds(await this.listLasting(userId));
  }

  async ownsAll(userId: string, courseIds: string[]): Promise<boolean> {
    const owned = await this.listOwnedCourseIds(userId);
    return courseIds.every((id) => owned.includes(id));
  }
}
