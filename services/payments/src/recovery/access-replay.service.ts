import { isOrderSource, MAIN_COURSE_ID } from '@academy/contracts';
import {
  EventStore,
  latestBy,
  tally,
  type JournalEntry,
  type Restore,
} from '@academy/event-sourcing';
import { backgroundContext, Clock } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { endsSooner } from '../access/access.decider';
import { AccessService } from '../access/access.service';
import { OrderDetailsRepository } from '../orders/order-details.repository';
import { listSeatCourseIds } from '../orders/order-state';
import { OrderRepository } from '../orders/order.repository';
import { OrderService, RECOVERED } from '../orders/order.service';
import type { StoredOrder } from '../orders/stored-order';
import { teamStream } from '../teams/team-manager.decider';
import { TombstoneRepository } from '../tombstones/tombstone.repository';
import { isCourseLost } from './lost-courses';

type Ids = JournalEntry['ids'];

/** An entry from a release with one course names none. */
const courseIdIn = ({ courseId = MAIN_COURSE_ID }: Ids) => courseId;

/** Repeats the changes of access, in their order, as far as their accounts and orders still exist. */
@Injectable()
export class AccessReplayService {
  constructor(
    private readonly store: EventStore,
    private readonly orderRepository: OrderRepository,
    private readonly orders: OrderService,
    private readonly access: AccessService,
    private readonly tombstones: TombstoneRepository,
    private readonly orderDetails: OrderDetailsRepository,
    private readonly clock: Clock,
  ) {}

  /** Call it within `PaymentsLock.run`. */
  async apply(entries: JournalEntry[], restore: Restore): Promise<string[]> {
    const { accountIds, isJournalWhole } = restore;
    const accounts = new Set(accountIds);
    const coursesBefore = new Map<string, string[]>();

    for (const { kind, ids } of entries) {
      const userId = kind === 'order-claimed' ? ids.buyerId : ids.userId;
      if (!userId || !accounts.has(userId) || (await this.tombstones.isErased(userId))) continue;
      if (!coursesBefore.has(userId)) {
        coursesBefore.set(userId, await this.access.listCourseIds(userId));
      }

      if (kind === 'access-ended') await this.end(userId, ids);
      if (kind === 'seat-released') await this.releaseSeat(userId, ids);
      if (kind === 'course-withdrawn') await this.withdrawCourse(userId, ids);
      if (kind === 'access-rescheduled') await this.reschedule(userId, ids, isJournalWhole);
      if (kind === 'order-claimed') await this.claim(userId, ids);
      // A part of the journal may show a gift, and lack the withdrawal that followed.
      if (kind === 'access-given' && isJournalWhole) await this.giveAccess(userId, ids);
      if (kind === 'seat-taken' && isJournalWhole) await this.takeSeat(userId, ids);
    }

    const now = this.clock.now().toISOString();
    let ended = 0;
    let given = 0;
    const givenInVain = new Map<string, number>();
    for (const [userId, had] of coursesBefore) {
      await this.access.execute({ type: 'expire', userId, now }, backgroundContext());
      const has = await this.access.listCourseIds(userId);
      if (had.some((courseId) => !has.includes(courseId))) ended++;

      const gained = has.filter((courseId) => !had.includes(courseId));
      const lost = gained.filter((courseId) => isCourseLost(courseId, restore));
      if (gained.length > lost.length) given++;
      for (const id of lost) givenInVain.set(id, (givenInVain.get(id) ?? 0) + 1);
    }
    return [
      ...tally('Learners whose access was ended again', ended),
      ...tally('Learners who were given access again', given),
      ...[...givenInVain].flatMap(([courseId, count]) =>
        tally(`Learners who were given ${courseId}, which is lost or a draft`, count),
      ),
      ...(await this.handOverTeams(entries, accounts)),
    ];
  }

  /** Even to an account that is lost, since the former manager must not have the team back. */
  private async handOverTeams(entries: JournalEntry[], accounts: Set<string>): Promise<string[]> {
    const report = [];
    for (const [teamId, { ids }] of latestBy('teamId', ['team-handed-over'], entries)) {
      const { managerId } = ids;
      if (!managerId || !(await this.findPaidOrder(teamId))) continue;

      const stream = teamStream(teamId);
      await this.store.execute(stream, { teamId, managerId }, backgroundContext());
      if (accounts.has(managerId)) continue;
      report.push(`The manager of the team of order ${teamId} has no account. Give it another.`);
    }
    return report;
  }

  private async end(userId: string, ids: Ids): Promise<void> {
    const { source } = ids;
    if (!source) return;
    const command = { type: 'end', userId, courseId: courseIdIn(ids), source } as const;
    await this.access.execute(command, backgroundContext());
  }

  private async giveAccess(userId: string, ids: Ids): Promise<void> {
    const { source = '', endsAt } = ids;
    const courseId = courseIdIn(ids);
    if (isOrderSource(source)) {
      const order = await this.findPaidOrder(source);
      if (!order || !listSeatCourseIds(order, userId).includes(courseId)) return;
      if (!(await this.orders.givesAccess(order))) return;
    }
    const command = { type: 'give', userId, courseId, source, endsAt } as const;
    await this.access.execute(command, backgroundContext());
  }

  /** A part of the journal is trusted only to shorten a grant. */
  private async reschedule(userId: string, ids: Ids, isJournalWhole: boolean): Promise<void> {
    const isShortened = (await this.access.listLive(userId)).some(
      ({ courseId, source, endsAt }) =>
        courseId === ids.courseId &&
        source === ids.source &&
        endsSooner(ids.endsAt ?? null, endsAt),
    );
    if (isJournalWhole || isShortened) await this.giveAccess(userId, ids);
  }

  private async withdrawCourse(userId: string, ids: Ids): Promise<void> {
    const order = await this.findPaidOrder(ids.orderId);
    if (!order) return;
    const command = { type: 'withdraw-course', userId, courseId: courseIdIn(ids) } as const;
    await this.orders.execute(order.id, command, backgroundContext());
  }

  private async releaseSeat(userId: string, { orderId }: Ids): Promise<void> {
    const order = await this.findPaidOrder(orderId);
    if (!order) return;
    await this.orders.execute(order.id, { type: 'release-seat', userId }, backgroundContext());
  }

  private async takeSeat(userId: string, ids: Ids): Promise<void> {
    const order = await this.findPaidOrder(ids.orderId);
    const seat = Number(ids.seat);
    if (!order || seat > order.seats || isSeated(userId, order)) return;
    if (order.holders.some((holder) => holder.seat === seat)) return;
    await this.orders.execute(order.id, { type: 'take-seat', seat, userId }, backgroundContext());
  }

  private async claim(buyerId: string, { orderId, needsSeat }: Ids): Promise<void> {
    const order = await this.findPaidOrder(orderId);
    if (!order || order.buyerId) return;
    await this.orderDetails.save(order.id, { browserHash: null });
    const command = { type: 'claim', buyerId, needsSeat: needsSeat !== 'false' } as const;
    await this.orders.execute(order.id, command, backgroundContext(), RECOVERED);
  }

  private async findPaidOrder(orderId: string | undefined): Promise<StoredOrder | undefined> {
    if (orderId === undefined) return undefined;
    const order = await this.orderRepository.findById(orderId);
    return order?.paidAt ? order : undefined;
  }
}

const isSeated = (userId: string, { holders }: StoredOrder) =>
  holders.some((holder) => holder.userId === userId);
