import type { OrderEvent, RequestContext, RefundCause } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Database, LiveUpdates } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Accesses } from '../access/access.service';
import { Ledger } from '../lock/payments.lock';
import { counts } from '../offer/offer.decider';
import { Offers } from '../offer/offer.service';
import { Tombstones } from '../tombstones/tombstone.repository';
import { OrderProblems } from './problems/order-problem.service';
import { RefundCauses } from './refund-cause.service';
import { seatsOf } from '../sales/order-history.view';
import { isForTeam } from '../teams/team';
import { order as decider, type OrderCommand } from './order.decider';
import { OrderBook, type StoredOrder } from './order.repository';
import { OrderMail } from './order-mail.service';
import { isBeingPaidBack, type OrderState } from './order-state';

export interface OwedRefund {
  refundId: string;
  cause: RefundCause;
}

/** For what a restore repeats. Whether its payment is to be refunded was decided the first time. */
export const RECOVERED = { isRecovered: true };

/** Runs an order's commands. Access, seats and mail follow in the same transaction. */
@Injectable()
export class Orders {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly ledger: Ledger,
    private readonly book: OrderBook,
    private readonly offers: Offers,
    private readonly accesses: Accesses,
    private readonly mail: OrderMail,
    private readonly live: LiveUpdates,
    private readonly tombstones: Tombstones,
    private readonly refundCauses: RefundCauses,
    private readonly problems: OrderProblems,
  ) {}

  execute(
    orderId: string,
    command: OrderCommand,
    context: RequestContext,
    { isRecovered = false, owed }: { isRecovered?: boolean; owed?: OwedRefund } = {},
  ): Promise<StoredOrder> {
    const stream = { name: `order-${orderId}`, decider, owner: orderId };

    return this.ledger.write(async () => {
      await this.tombstones.refuse(newcomerIn(command));
      const { state: before } = await this.store.load(stream);
      const events: OrderEvent[] = [...(await this.store.execute(stream, command, context)).events];
      if (events.some(isPayment)) {
        await this.book.setDetails(orderId, { seller: await this.offers.seller() });
      }
      const cause = isRecovered ? owed?.cause : await this.refundCauses.after(events, orderId);
      if (cause && !isRecovered && (await this.refundCauses.isLeftToAdmin(orderId))) {
        await this.problems.paidTwice(orderId);
      } else if (cause) {
        const owe = {
          type: 'owe-refund',
          refundId: owed?.refundId ?? randomUUID(),
          cause,
        } as const;
        events.push(...(await this.store.execute(stream, owe, context)).events);
      }
      const order = await this.book.get(orderId);
      if (events.length === 0 || !before) return order;

      await this.problems.follow(events, { before, order }, failureReasonIn(command));
      await this.mail.announce(events, { before, order }, context);
      if (order.buyerId) this.live.tell(order.buyerId, { type: 'billing' });
      if (!order.paidAt) return order;

      await this.alignAccess(before, order, context);
      return before.paidAt && before.buyerId ? order : this.seatBuyer(order, context);
    });
  }

  /** Ends all of a user's access for good: a seat that they kept would bring it back. */
  shutOut(userId: string, context: RequestContext): Promise<void> {
    return this.ledger.write(async () => {
      const seatedIn = await this.book.where("state->'holders' @> $1", [
        JSON.stringify([{ userId }]),
      ]);
      for (const { id } of seatedIn)
        await this.execute(id, { type: 'release-seat', userId }, context);
      await this.accesses.execute({ type: 'end-all', userId }, context);
    });
  }

  async givesAccess(order: StoredOrder): Promise<boolean> {
    return (
      staysPaid(order) && !order.refundCause && counts(order.mode, await this.offers.current())
    );
  }

  private async alignAccess(
    before: OrderState,
    order: StoredOrder,
    context: RequestContext,
  ): Promise<void> {
    const holdersOf = ({ holders }: OrderState) => holders.map(({ userId }) => userId);
    const had = staysPaid(before) ? holdersOf(before) : [];
    const have = (await this.givesAccess(order)) ? holdersOf(order) : [];

    for (const userId of new Set([...had, ...have])) {
      if (had.includes(userId) && have.includes(userId)) continue;
      const type = have.includes(userId) ? 'give' : 'end';
      await this.accesses.execute({ type, userId, source: order.id }, context);
    }
  }

  /**
   * Once an order is both paid and owned. A team's buyer who has the course needs no seat, and
   * seats that are added to a team are for others.
   */
  private async seatBuyer(order: StoredOrder, context: RequestContext): Promise<StoredOrder> {
    const { id, buyerId: userId, needsSeat } = order;
    if (!userId || order.refundCause || order.teamId) return order;
    if (await this.tombstones.has(userId)) return order;
    if (isForTeam(order) && (!needsSeat || (await this.accesses.has(userId)))) return order;

    const seats = await seatsOf(this.db, order);
    const free = seats.find(({ holderId, invitation }) => !holderId && !invitation);
    return free
      ? this.execute(id, { type: 'take-seat', seat: free.number, userId }, context)
      : order;
  }
}

const staysPaid = (order: OrderState) => order.status === 'paid' && !isBeingPaidBack(order);

/** Whom a command would tie to an order. */
function newcomerIn(command: OrderCommand): string | null {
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
