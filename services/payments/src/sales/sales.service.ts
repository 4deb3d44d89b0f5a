import {
  invalid,
  toMajor,
  type InputOf,
  type OrderEvent,
  type OrderRecord,
  type OrderSearch,
  type Revenue,
  type SalesFilter,
} from '@academy/contracts';
import { EventLog } from '@academy/event-sourcing';
import { Injectable } from '@nestjs/common';
import { modeCounts } from '../offer/offer.decider';
import { OfferService } from '../offer/offer.service';
import { refundable } from '../orders/order-state';
import { OrderViewService } from '../orders/order-view.service';
import { orderStream } from '../orders/order.decider';
import { OrderRepository } from '../orders/order.repository';
import { OrderService } from '../orders/order.service';
import { PaymentProvider } from '../provider/payment.provider';
import { InvitationRepository } from '../seats/invitation.repository';
import { numberSeats } from '../seats/seat';
import { toAccountingEntry } from './accounting-entry';
import { toOrderHistory } from './order-history.view';
import { SalesRepository } from './sales.repository';

/** Everyone's orders, for admins. */
@Injectable()
export class SalesService {
  constructor(
    private readonly orderRepository: OrderRepository,
    private readonly orderViews: OrderViewService,
    private readonly offers: OfferService,
    private readonly orders: OrderService,
    private readonly provider: PaymentProvider,
    private readonly salesRepository: SalesRepository,
    private readonly eventLog: EventLog,
    private readonly invitationRepository: InvitationRepository,
  ) {}

  async listOrders(input: InputOf<'payments.list-orders'>) {
    requireOrderedDays(input);
    const orders = await this.salesRepository.listNewestFirst(input);
    const total = await this.salesRepository.count(input);
    return { orders: orders.map((order) => this.orderViews.toView(order)), total };
  }

  async getOrder(input: InputOf<'payments.read-order'>) {
    return this.orderViews.toView(await this.orderRepository.getById(input.orderId));
  }

  async getOrderRecord(input: InputOf<'payments.order-record'>): Promise<OrderRecord> {
    const order = await this.orderRepository.getById(input.orderId);
    const events = await this.eventLog.readStream<OrderEvent>(orderStream(order.id).name);
    const left = order.mode === this.provider.mode ? refundable(order) : 0;

    return {
      order: this.orderViews.toView(order),
      seller: order.seller,
      seats: await this.invitationRepository.listSeats(numberSeats([order])),
      history: toOrderHistory(events, order.currency),
      givesAccess: await this.orders.givesAccess(order),
      refundable: toMajor(left, order.currency),
    };
  }

  async listAccountingEntries(input: InputOf<'payments.accounting-entries'>) {
    requireOrderedDays(input);
    const offer = await this.offers.load();
    const orders = await this.salesRepository.listOldestFirst(input);
    return orders.map((order) => ({
      order: this.orderViews.toView(order),
      ...toAccountingEntry(order, { isRevenue: modeCounts(order.mode, offer) }),
    }));
  }

  async getRevenue(filter: SalesFilter): Promise<Revenue[]> {
    const { live } = await this.offers.load();
    const rows = await this.salesRepository.sumRevenue(live, filter);

    return rows.map(({ currency, orders, gross, refunded, disputed }) => {
      const major = (minor: number) => toMajor(minor, currency);
      return {
        currency,
        orders,
        gross: major(gross),
        refunded: major(refunded),
        disputed: major(disputed),
        net: major(gross - refunded - disputed),
      };
    });
  }
}

function requireOrderedDays({ from, to }: OrderSearch): void {
  if (from && to && to < from) throw invalid({ to: 'Must not be before the first day' });
}
