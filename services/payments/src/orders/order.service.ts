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
import { isBeingPaidBack, type OrderState } from './order-state';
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

  /** Ends all of a user's access for good: a seat that they kept would bring it back. */
  revokeAccess(userId: string, context: RequestContext): Promise<void> {
    return this.lock.run(async () => {
      const seatedIn = await this.orderRepository.listBySeatHolder(userId);
      for (const { id } of seatedIn)
        await this.execute(id, { type: 'release-seat', userId }, context);
      await this.access.execute({ type: 'end-all', userId }, context);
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
    const listHolderIds = ({ holders }: OrderState) => holders.map(({ userId }) => userId);
    const had = staysPaid(before) ? listHolderIds(before) : [];
    const have = (await this.givesAccess(order)) ? listHolderIds(order) : [];

    for (const userId of new Set([...had, ...have])) {
      if (had.includes(userId) && have.includes(userId)) continue;
      const type = have.includes(userId) ? 'give' : 'end';
      await this.access.execute({ type, userId, source: order.id }, context);
    }
  }

  /**
   * Once an order is both paid and owned. A team's buyer who has the course needs no seat, and
   * seats that are added to a team are for others.
   */
  private async seatBuyer(order: StoredOrder, context: RequestContext): Promise<StoredOrder> {
    const { id, buyerId: userId, needsSeat } = order;
    if (!userId || order.refundCause || order.teamId) return order;
    if (await this.tombstones.isErased(userId)) return order;
    if (isForTeam(order) && (!needsSeat || (await this.access.isEnrolled(userId)))) return order;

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
