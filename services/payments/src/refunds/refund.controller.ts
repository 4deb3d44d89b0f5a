import { decimalsOf, invalid, type CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { readAmount } from '../amounts';
import { OrderBook } from '../orders/order.repository';
import { OrderViews } from '../orders/order.view';
import { Refunds } from './refund.service';

@Controller()
export class RefundsController {
  constructor(
    private readonly book: OrderBook,
    private readonly views: OrderViews,
    private readonly refunds: Refunds,
  ) {}

  @HandleCall('payments.use-guarantee')
  async useGuarantee(request: CallRequest<'payments.use-guarantee'>) {
    const order = await this.book.own(request.input.orderId, request);
    await this.refunds.request(order, { reason: 'guarantee' }, request);
    return this.views.of(await this.book.get(order.id));
  }

  @HandleCall('payments.refund')
  async refundAsAdmin(request: CallRequest<'payments.refund'>) {
    const { orderId, amount: major, alreadyRefunded: seen } = request.input;
    const order = await this.book.get(orderId);

    if (order.status === 'mismatched') {
      if (major)
        throw invalid({ amount: 'Must be left out: a mismatched payment is refunded whole' });
      await this.refunds.refundMismatch(order, request);
    } else {
      const amount = major && readAmount('amount', major, order.currency);
      // It is a sum of decimals, so it is rounded and not refused for a stray digit.
      const alreadyRefunded = seen && Math.round(seen * 10 ** decimalsOf(order.currency));
      await this.refunds.request(order, { reason: 'admin', amount, alreadyRefunded }, request);
    }
    return this.views.of(await this.book.get(orderId));
  }
}
