import { Refusal } from '@academy/contracts';
import { SECOND, type Log, type Settings } from '@academy/platform';
import type Stripe from 'stripe';
import { metadataOf, orderIn, type AcademyMark, type PlacedOrder } from './order-metadata';
import { Provider } from './payment.provider';
import { keyRefused, outOfReach, ProviderRefusal } from './provider.errors';
import { detailsOf, KEY_ERRORS, REFUSALS } from './stripe.errors';
import { paymentOf } from './stripe-payment';

/** One try and one retry fit within the gateway's deadline. */
const TIMEOUT_MS = 4 * SECOND;
const ALL = { limit: 1000 };

export interface ListedOrder {
  paymentId: string;
  orderId: string;
  /** Undefined if the metadata does not describe it. */
  order?: PlacedOrder;
  /** The Stripe account may serve several academies. The first release did not say whose an order is. */
  academy: 'this' | 'other' | 'unknown';
}

export class StripeProvider extends Provider {
  private canReadAll = false;

  private constructor(
    readonly mode: 'test' | 'live',
    private readonly stripe: Stripe,
    private readonly webhookSecret: string,
    private readonly mark: AcademyMark,
    private readonly log: Log,
  ) {
    super();
  }

  /** The SDK is large, and is loaded only by an academy that has keys. */
  static async with(
    settings: Settings,
    academyId: string,
    log: Log,
    timeout = TIMEOUT_MS,
  ): Promise<StripeProvider> {
    const { STRIPE_SECRET_KEY: key = '', STRIPE_WEBHOOK_SECRET = '', STRIPE_API_URL } = settings;
    const { hostname: host, port, protocol } = new URL(STRIPE_API_URL);
    const secure = protocol === 'https:';

    const { default: Sdk } = await import('stripe');
    const stripe = new Sdk(key, {
      ...{ host, port: port || (secure ? 443 : 80), protocol: secure ? 'https' : 'http' },
      ...{ timeout, maxNetworkRetries: 1, telemetry: false },
    });
    const mode = /^[sr]k_live_/.test(key) ? 'live' : 'test';
    const mark = { academyId, academyUrl: settings.address };
    return new StripeProvider(mode, stripe, STRIPE_WEBHOOK_SECRET, mark, log);
  }

  async open(order: PlacedOrder) {
    const { id: orderId, name, amount, currency } = order;
    await this.requireReadAccess();
    const intent = await this.stripe.paymentIntents
      .create(
        {
          amount,
          currency: currency.toLowerCase(),
          description: name,
          metadata: metadataOf(order, this.mark),
          automatic_payment_methods: { enabled: true },
          // A bank transfer needs a Customer, on whose balance a wrong sum would lie unseen.
          excluded_payment_method_types: ['customer_balance'],
        },
        { idempotencyKey: `order-${orderId}` },
      )
      .catch(this.refuseOrFail);
    return { id: intent.id, clientSecret: intent.client_secret };
  }

  async read(paymentId: string) {
    const intent = await this.stripe.paymentIntents
      .retrieve(paymentId)
      .catch((error: unknown) =>
        detailsOf(error).code === 'resource_missing' ? undefined : this.fail(error),
      );
    if (intent?.status !== 'succeeded') return intent && paymentOf(intent, [], []);

    const its = { payment_intent: paymentId, limit: 100 };
    const [refunds, disputes] = await Promise.all([
      this.stripe.refunds.list(its).autoPagingToArray(ALL),
      this.stripe.disputes.list(its).autoPagingToArray(ALL),
    ]).catch(this.fail);
    return paymentOf(intent, refunds, disputes);
  }

  /** The orders whose payments were opened since then and are not cancelled, oldest first. */
  async ordersSince(time: Date): Promise<ListedOrder[]> {
    const created = { gte: Math.floor(time.getTime() / SECOND) };
    const listed: ListedOrder[] = [];
    await this.stripe.paymentIntents
      .list({ created, limit: 100 })
      .autoPagingEach(({ id: paymentId, status, metadata }) => {
        const { orderId, academyId, academyUrl } = metadata;
        if (!orderId || status === 'canceled') return;

        const isOurs = academyId === this.mark.academyId || academyUrl === this.mark.academyUrl;
        const academy = isOurs ? 'this' : academyId ? 'other' : 'unknown';
        listed.push({ paymentId, orderId, order: orderIn(metadata, this.mode), academy });
      })
      .catch(this.fail);
    return listed.reverse();
  }

  async cancel(paymentId: string) {
    await this.stripe.paymentIntents.cancel(paymentId).catch((error: unknown) => {
      if (!REFUSALS.includes(detailsOf(error).kind)) this.fail(error);
    });
  }

  async refund(paymentId: string, refundId: string, amount: number) {
    await this.stripe.refunds
      .create(
        { payment_intent: paymentId, amount, metadata: { refundId } },
        { idempotencyKey: `refund-${refundId}` },
      )
      .catch(this.refuseOrFail);
  }

  /** Checks the signature, and says which payment the event is about. Nothing else in it is used. */
  readWebhook(body: Buffer, signature: string): { eventId: string; paymentId?: string } {
    try {
      const { id, data } = this.stripe.webhooks.constructEvent(body, signature, this.webhookSecret);
      const about = data.object as { object: string; id: string; payment_intent?: unknown };
      const paymentId = about.object === 'payment_intent' ? about.id : about.payment_intent;
      return { eventId: id, ...(typeof paymentId === 'string' && { paymentId }) };
    } catch {
      throw new Refusal(400, 'bad_signature', 'This is not an event that Stripe has just signed.');
    }
  }

  /** With a restricted key that cannot read these, a buyer would pay and never get in. */
  private async requireReadAccess(): Promise<void> {
    if (this.canReadAll) return;
    const { refunds, disputes } = this.stripe;
    await Promise.all([refunds.list({ limit: 1 }), disputes.list({ limit: 1 })]).catch(this.fail);
    this.canReadAll = true;
  }

  private readonly refuseOrFail = (error: unknown): never => {
    const details = detailsOf(error);
    if (!REFUSALS.includes(details.kind)) return this.fail(error);
    this.log.warn('Stripe refused a request', details);
    throw new ProviderRefusal(details.code, details.reason);
  };

  private readonly fail = (error: unknown): never => {
    const details = detailsOf(error);
    this.log.error('A request to Stripe failed', details);
    throw KEY_ERRORS.includes(details.kind)
      ? keyRefused(details.reason)
      : outOfReach(details.reason);
  };
}
