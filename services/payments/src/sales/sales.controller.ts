import { toMajor, type CallRequest, type OrderRecord, type Revenue } from '@academy/contracts';
import { HandleCall, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { counts } from '../offer/offer.decider';
import { Offers } from '../offer/offer.service';
import { OrderBook, ORDERS } from '../orders/order.repository';
import { refundable } from '../orders/order-state';
import { OrderViews } from '../orders/order.view';
import { Orders } from '../orders/order.service';
import { Provider } from '../provider/payment.provider';
import { bookEntryOf } from './accounting-entry';
import { FILTER, PAGE, valuesOf } from './sales.repository';
import { historyOf, seatsOf } from './order-history.view';

const REVENUE = `
  select currency, count(*)::int as orders, sum(amount)::float8 as gross, sum(refunded)::float8 as refunded,
    coalesce(sum(least("disputedAmount", amount - refunded))
      filter (where status in ('disputed', 'charged_back')), 0)::float8 as disputed
  from payments.orders,
    jsonb_to_record(state) as terms (currency text, amount bigint, refunded bigint, "disputedAmount" bigint)
  where receipt_number is not null and (mode = 'live' or not $1)
  group by currency order by currency`;

/** Everyone's orders, for admins. */
@Controller()
export class SalesController {
  constructor(
    private readonly db: Database,
    private readonly book: OrderBook,
    private readonly views: OrderViews,
    private readonly offers: Offers,
    private readonly orders: Orders,
    private readonly provider: Provider,
  ) {}

  @HandleCall('payments.list-orders')
  async list({ input }: CallRequest<'payments.list-orders'>) {
    const filter = valuesOf(input);
    const orders = await this.book.where(FILTER, [...filter, input.limit, input.offset], PAGE);
    const [all] = await this.db.query<{ total: number }>(
      `select count(*)::int as total from ${ORDERS} where ${FILTER}`,
      filter,
    );
    return { orders: orders.map((order) => this.views.of(order)), total: all?.total ?? 0 };
  }

  @HandleCall('payments.read-order')
  async read({ input }: CallRequest<'payments.read-order'>) {
    return this.views.of(await this.book.get(input.orderId));
  }

  @HandleCall('payments.order-record')
  async record({ input }: CallRequest<'payments.order-record'>): Promise<OrderRecord> {
    const order = await this.book.get(input.orderId);
    const left = order.mode === this.provider.mode ? refundable(order) : 0;

    return {
      order: this.views.of(order),
      seller: order.seller,
      seats: await seatsOf(this.db, order),
      history: await historyOf(this.db, order),
      givesAccess: await this.orders.givesAccess(order),
      refundable: toMajor(left, order.currency),
    };
  }

  @HandleCall('payments.book-entries')
  async bookEntries({ input }: CallRequest<'payments.book-entries'>) {
    const offer = await this.offers.current();
    const orders = await this.book.where(
      `id in (select id from ${ORDERS} where ${FILTER} order by placed_at, id ${PAGE})`,
      [...valuesOf(input), input.limit, input.offset],
    );
    return orders.reverse().map((order) => ({
      order: this.views.of(order),
      ...bookEntryOf(order, { counts: counts(order.mode, offer) }),
    }));
  }

  @HandleCall('payments.revenue')
  async revenue(): Promise<Revenue[]> {
    const { live } = await this.offers.current();
    const rows = await this.db.query<Omit<Revenue, 'net'>>(REVENUE, [live]);

    return rows.map(({ currency, orders, gross, refunded, disputed }) => {
      const major = (minor: number) => toMajor(minor, currency);
      return {
        ...{ currency, orders, gross: major(gross), refunded: major(refunded) },
        ...{ disputed: major(disputed), net: major(gross - refunded - disputed) },
      };
    });
  }
}
