import { notFound, type CallRequest } from '@academy/contracts';
import { HandleCall, Database, JobQueue } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { OrderBook } from '../orders/order.repository';
import { Provider } from '../provider/payment.provider';
import { StripeProvider } from '../provider/stripe.provider';
import { Reconciliation } from './reconciliation.service';

/** A webhook only says which payment to look at, so it may come late, twice or out of order. */
@Controller()
export class WebhookController {
  private readonly laterCheck = this.jobs.define({
    kind: 'check-order',
    run: (orderId: string, context) => this.reconciliation.check(orderId, context),
  });

  constructor(
    private readonly db: Database,
    private readonly jobs: JobQueue,
    private readonly provider: Provider,
    private readonly book: OrderBook,
    private readonly reconciliation: Reconciliation,
  ) {}

  @HandleCall('payments.take-webhook')
  async take(request: CallRequest<'payments.take-webhook'>) {
    if (!(this.provider instanceof StripeProvider)) throw notFound('Webhook');

    const { body, signature } = request.input;
    const { eventId, paymentId } = this.provider.readWebhook(
      Buffer.from(body, 'base64'),
      signature,
    );
    // The Stripe account may also be selling something else.
    const order = paymentId && (await this.book.withPayment(paymentId));
    const seen = await this.db.query('select from payments.webhooks where event_id = $1', [
      eventId,
    ]);
    if (!order || seen.length > 0) return;

    // Stripe would try again too, but only after an hour or so.
    await this.reconciliation
      .check(order.id, request)
      .catch(() => this.laterCheck.schedule(order.id, request));
    await this.db.query('insert into payments.webhooks values ($1) on conflict do nothing', [
      eventId,
    ]);
  }
}
