import { notFound, type CallRequest } from '@academy/contracts';
import { JobQueue } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { OrderRepository } from '../orders/order.repository';
import { PaymentProvider } from '../provider/payment.provider';
import { StripeProvider } from '../provider/stripe.provider';
import { ReconciliationService } from './reconciliation.service';
import { StripeWebhookRepository } from './stripe-webhook.repository';

/** A webhook only says which payment to look at, so it may come late, twice or out of order. */
@Injectable()
export class StripeWebhookService {
  private readonly retryJob = this.jobs.define({
    kind: 'check-order',
    run: (orderId: string, context) => this.reconciliation.reconcile(orderId, context),
  });

  constructor(
    private readonly jobs: JobQueue,
    private readonly provider: PaymentProvider,
    private readonly orderRepository: OrderRepository,
    private readonly reconciliation: ReconciliationService,
    private readonly webhookRepository: StripeWebhookRepository,
  ) {}

  async receive(request: CallRequest<'payments.receive-webhook'>) {
    if (!(this.provider instanceof StripeProvider)) throw notFound('Webhook');

    const { body, signature } = request.input;
    const { eventId, paymentId } = this.provider.readWebhook(
      Buffer.from(body, 'base64'),
      signature,
    );
    // The Stripe account may also be selling something else.
    const order = paymentId && (await this.orderRepository.findByPaymentId(paymentId));
    if (!order || (await this.webhookRepository.isHandled(eventId))) return;

    // Stripe would try again too, but only after an hour or so.
    await this.reconciliation
      .reconcile(order.id, request)
      .catch(() => this.retryJob.schedule(order.id, request));
    await this.webhookRepository.markHandled(eventId);
  }
}
