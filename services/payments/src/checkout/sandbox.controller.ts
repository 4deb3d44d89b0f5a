import { notFound, type CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { counts } from '../offer/offer.decider';
import { Offers } from '../offer/offer.service';
import { OrderBook } from '../orders/order.repository';
import { Provider } from '../provider/payment.provider';
import { SandboxProvider } from '../provider/sandbox.provider';
import { Reconciliation } from '../reconciliation/reconciliation.service';

@Controller()
export class SandboxController {
  constructor(
    private readonly provider: Provider,
    private readonly offers: Offers,
    private readonly book: OrderBook,
    private readonly reconciliation: Reconciliation,
  ) {}

  /** Does what Stripe's form would, and then what its webhook would. */
  @HandleCall('payments.pay-in-sandbox')
  async pay(request: CallRequest<'payments.pay-in-sandbox'>) {
    const { paymentIntentId, outcome, sandboxAllowed } = request.input;
    const isOpen = sandboxAllowed && counts('sandbox', await this.offers.current());
    const order = await this.book.withPayment(paymentIntentId);
    if (!(this.provider instanceof SandboxProvider) || !isOpen || !order) throw notFound('Payment');

    const { status } = await this.provider.attempt(paymentIntentId, outcome);
    await this.reconciliation.check(order.id, request);
    return { status: status === 'succeeded' ? 'succeeded' : 'declined' } as const;
  }
}
