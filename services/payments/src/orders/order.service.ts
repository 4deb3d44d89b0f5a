import type { OrderEvent, RefundCause, RequestContext } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { AccessService } from '../access/access.service';
import { PaymentsLock } from '../lock/payments.lock';
import { modeCounts } from '../offer/offer.decider';
import { OfferService } from '../offer/offer.service';
import { SellerRepository } from '../offer/seller.repository';
import { InvitationRepository } from '../seats/invitation.repository';
import { isForTeam, numberSeats } from '../seats/seat';
import { TombstoneRepository } from '../tombstones/tombstone.repository';
import { OrderDetailsRepository } from './order-details.repository';
import { OrderMailService } from './order-mail.service';
import { isBeingPaidBack, listSeatCourseIds, type OrderState } from './order-state';
import { orderStream, type OrderCommand } from './order.decider';
import { OrderRepository } from './order.repository';
import { OrderProblemService } from './problems/order-problem.service';
import { RefundCauseService } from './refund-cause.service';
import type { StoredOrder } from './stored-order';

export interface OwedRefund {
  refundId: string;
  cause: RefundCause;
}

/** For what a restore repeats. Whether its payment is to be refunded was decided the first time. */
export const RECOVERED = { isRecovered: true };

/** Runs an order's commands. Access, seats and mail follow in the same transaction. */
@Injectable()
export class OrderService {
  constructor(
    private readonly store: EventStore,
    private readonly lock: PaymentsLock,
    private readonly orderRepository: OrderRepository,
    private readonly offers: OfferService,
    private readonly access: AccessService,
    private readonly mail: OrderMailService,
    private readonly live: LiveUpdatesService,
    private readonly tombstones: TombstoneRepository,
    private readonly refundCauses: RefundCauseService,
    private readonly problems: OrderProblemService,
    private readonly orderDetails: OrderDetailsRepository,
    private readonly sellers: SellerRepository,
    private readonly invitationRepository: InvitationRepository,
  ) {}

  execute(
    orderId: string,
    command: OrderCommand,
    context: RequestContext,
    { isRecovered = false, owed }: { isRecovered?: boolean; owed?: OwedRefund } = {},
  ): Promise<StoredOrder> {
    const stream = orderStream(orderId);

    return this.lock.run(async () => {
      await this.tombstones.requireNotErased(userJoinedBy(command));
      const { state: before } = await this.store.load(stream);
      const events: OrderEvent[] = [...(await this.store.execute(stream, command, context)).events];
      if (events.some(isPayment)) {
        await this.orderDetails.save(orderId, { seller: await this.sellers.find() });
      }
      const cause = isRecovered ? owed?.cause : await this.refundCauses.findCause(events, orderId);
      if (cause && !isRecovered && (await this.refundCauses.wasPaidBeforeUpgrade(orderId))) {
        await this.problems.reportPaidTwice(orderId);
      } else if (cause) {
        const owe = {
          type: 'owe-refund',
          refundId: owed?.refundId ?? randomUUID(),
          cause,
        } as const;
        events.push(...(await this.store.execute(stream, owe, context)).events);
      }
      const order = await this.orderRepository.getById(orderId);
      if (events.length === 0 || !before) return order;

      await this.problems.update(events, { before, order }, failureReasonIn(command));
      await this.mail.queueForEvents(events, { before, order }, context);
      if (order.buyerId) this.live.notify(order.buyerId, { type: 'billing' });
      if (!order.paidAt) return order;

      await this.updateAccess(before, order, context);
      return before.paidAt && before.buyerId ? order : this.seatBuyer(order, context);
    });
  }

  /**
   * Ends a user's access to one course, or else to all, for good: a seat that they kept for it would
   * bring it back.
   */
  revokeAccess(
    { userId, courseId }: { userId: string; courseId?: string },
    context: RequestContext,
  ): Promise<void> {
    const command: OrderCommand = courseId
      ? { type: 'withdraw-course', userId, courseId }
      : { type: 'release-seat', userId };

    return this.lock.run(async () => {
      const seatedIn = await this.orderRepository.listBySeatHolder(userId);
      for (const { id } of seatedIn) await this.execute(id, command, context);
      await this.access.execute({ type: 'end', userId, courseId }, context);
    });
  }

  async givesAccess(order: StoredOrder): Promise<boolean> {
    return (
      staysPaid(order) && !order.refundCause && modeCounts(order.mode, await this.offers.load())
    );
  }

  private async updateAccess(
    before: OrderState,
    order: StoredOrder,
    context: RequestContext,
  ): Promise<void> {
    const givesAccess = await this.givesAccess(order);
    const userIds = new Set([...before.holders, ...order.holders].map(({ userId }) => userId));

    for (const userId of userIds) {
      const had = staysPaid(before) ? listSeatCourseIds(before, userId) : [];
      const has = givesAccess ? listSeatCourseIds(order, userId) : [];
      for (const courseId of order.courseIds) {
        if (had.includes(courseId) === has.includes(courseId)) continue;
        const type = has.includes(courseId) ? 'give' : 'end';
        await this.access.execute({ type, userId, courseId, source: order.id }, context);
      }
    }
  }

  /**
   * Once an order is both paid and owned. A team's buyer who has its courses needs no seat, and
   * seats that are added to a team are for others.
   */
  private async seatBuyer(order: StoredOrder, context: RequestContext): Promise<StoredOrder> {
    const { id, buyerId: userId, needsSeat, courseIds } = order;
    if (!userId || order.refundCause || order.teamId) return order;
    if (await this.tombstones.isErased(userId)) return order;
    if (isForTeam(order) && (!needsSeat || (await this.access.ownsAll(userId, courseIds))))
      return order;

    const seats = await this.invitationRepository.listSeats(numberSeats([order]));
    const free = seats.find(({ holderId, invitation }) => !holderId && !invitation);
    return free
      ? this.execute(id, { type: 'take-seat', seat: free.number, userId }, context)
      : order;
  }
}

const staysPaid = (order: OrderState) => order.status === 'paid' && !isBeingPaidBack(order);

/** Whom a command would tie to an order. */
function userJoinedBy(command: OrderCommand): string | null {
  if (command.type === 'take-seat') return command.userId;
  return 'buyerId' in command ? command.buyerId : null;
}

/** Why a refund was refused or has failed, if the command brings that news. */
function failureReasonIn(command: OrderCommand): string | null {
  if (command.type === 'drop-refund') return command.reason;
  if (command.type !== 'observe') return null;
  return command.payment.refunds.find(({ failed }) => failed)?.failureReason ?? null;
}

const isPayment = ({ type }: OrderEvent) => type === 'academy.payments.order-paid.v1';
