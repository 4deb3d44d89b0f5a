import { decimalsOf, invalid, type Asked } from '@academy/contracts';
import { Answers } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { readAmount } from '../amounts';
import { OrderBook } from '../orders/order-book';
import { OrderViews } from '../orders/order-views';
import { Refunds } from './refunds';

@Controller()
export class RefundsController {
  constructor(
    private readonly book: OrderBook,
    private readonly views: OrderViews,
    private readonly refunds: Refunds,
  ) {}

  @Answers('payments.use-guarantee')
  async useGuarantee(asked: Asked<'payments.use-guarantee'>) {
    const order = await this.book.own(asked.input.orderId, asked);
    await this.refunds.request(order, { reason: 'guarantee' }, asked);
    return this.views.of(await this.book.get(order.id));
  }

  @Answers('payments.refund')
  async refundAsAdmin(asked: Asked<'payments.refund'>) {
    const { orderId, amount: major, alreadyRefunded: seen } = asked.input;
    const order = await this.book.get(orderId);

    if (order.status === 'mismatched') {
      if (major)
        throw invalid({ amount: 'Must be left out: a mismatched payment is refunded whole' });
      await this.refunds.refundMismatch(order, asked);
    } else {
      const amount = major && readAmount('amount', major, order.currency);
      // It is a sum of decimals, so it is rounded and not refused for a stray digit.
      const alreadyRefunded = seen && Math.round(seen * 10 ** decimalsOf(order.currency));
      await this.refunds.request(order, { reason: 'admin', amount, alreadyRefunded }, asked);
    }
    return this.views.of(await this.book.get(orderId));
  }
}
