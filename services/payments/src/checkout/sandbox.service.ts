import { notFound, type CallRequest } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { modeCounts } from '../offer/offer.decider';
import { OfferService } from '../offer/offer.service';
import { OrderRepository } from '../orders/order.repository';
import { PaymentProvider } from '../provider/payment.provider';
import { SandboxProvider } from '../provider/sandbox.provider';
import { ReconciliationService } from '../reconciliation/reconciliation.service';

@Injectable()
export class SandboxService {
  constructor(
    private readonly provider: PaymentProvider,
    private readonly offers: OfferService,
    private readonly orderRepository: OrderRepository,
    private readonly reconciliation: ReconciliationService,
  ) {}

  /** Does what Stripe's form would, and then what its webhook would. */
  async pay(request: CallRequest<'payments.pay-in-sandbox'>) {
    const { paymentIntentId, outcome, sandboxAllowed } = request.input;
    const isOpen = sandboxAllowed && modeCounts('sandbox', await this.offers.load());
    const order = await this.orderRepository.findByPaymentId(paymentIntentId);
    if (!(this.provider instanceof SandboxProvider) || !isOpen || !order) throw notFound('Payment');

    const { status } = await this.provider.attempt(paymentIntentId, outcome);
    await this.reconciliation.reconcile(order.id, request);
    return { status: status === 'succeeded' ? 'succeeded' : 'declined' } as const;
  }
}
