import { Refusal } from '@academy/contracts';
import { SECOND, type Log, type Settings } from '@academy/platform';
import type Stripe from 'stripe';
import {
  parseMetadata,
  toMetadata,
  type AcademyIdentity,
  type PlacedOrder,
} from './order-metadata';
import { PaymentProvider } from './payment.provider';
import { keyRefused, ProviderRefusal, providerUnavailable } from './provider.errors';
import { toPayment } from './stripe-payment';
import { describeStripeError, KEY_ERRORS, REFUSALS } from './stripe.errors';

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

export class StripeProvider extends PaymentProvider {
  private canReadAll = false;

  private constructor(
    readonly mode: 'test' | 'live',
    private readonly stripe: Stripe,
    private readonly webhookSecret: string,
    private readonly identity: AcademyIdentity,
    private readonly log: Log,
  ) {
    super();
  }

  /** The SDK is large, and is loaded only by an academy that has keys. */
  static async create(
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
      host,
      port: port || (secure ? 443 : 80),
      protocol: secure ? 'https' : 'http',
      timeout,
      maxNetworkRetries: 1,
      telemetry: false,
    });
    const mode = /^[sr]k_live_/.test(key) ? 'live' : 'test';
    const identity = { academyId, academyUrl: settings.address };
    return new StripeProvider(mode, stripe, STRIPE_WEBHOOK_SECRET, identity, log);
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
          metadata: toMetadata(order, this.identity),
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
        describeStripeError(error).code === 'resource_missing' ? undefined : this.fail(error),
      );
    if (intent?.status !== 'succeeded') return intent && toPayment(intent, [], []);

    const filter = { payment_intent: paymentId, limit: 100 };
    const [refunds, disputes] = await Promise.all([
      this.stripe.refunds.list(filter).autoPagingToArray(ALL),
      this.stripe.disputes.list(filter).autoPagingToArray(ALL),
    ]).catch(this.fail);
    return toPayment(intent, refunds, disputes);
  }

  /** The orders whose payments were opened since then and are not cancelled, oldest first. */
  async listOrdersSince(time: Date): Promise<ListedOrder[]> {
    const created = { gte: Math.floor(time.getTime() / SECOND) };
    const listed: ListedOrder[] = [];
    await this.stripe.paymentIntents
      .list({ created, limit: 100 })
      .autoPagingEach(({ id: paymentId, status, metadata }) => {
        const { orderId } = metadata;
        if (!orderId || status === 'canceled') return;

        const academy = this.identifyAcademy(metadata);
        listed.push({ paymentId, orderId, order: parseMetadata(metadata, this.mode), academy });
      })
      .catch(this.fail);
    return listed.reverse();
  }

  async cancel(paymentId: string) {
    await this.stripe.paymentIntents.cancel(paymentId).catch((error: unknown) => {
      if (!REFUSALS.includes(describeStripeError(error).kind)) this.fail(error);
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

  private identifyAcademy({ academyId, academyUrl }: Stripe.Metadata): ListedOrder['academy'] {
    if (academyId === this.identity.academyId || academyUrl === this.identity.academyUrl)
      return 'this';
    return academyId ? 'other' : 'unknown';
  }

  /** With a restricted key that cannot read these, a buyer would pay and never get in. */
  private async requireReadAccess(): Promise<void> {
    if (this.canReadAll) return;
    const { refunds, disputes } = this.stripe;
    await Promise.all([refunds.list({ limit: 1 }), disputes.list({ limit: 1 })]).catch(this.fail);
    this.canReadAll = true;
  }

  private readonly refuseOrFail = (error: unknown): never => {
    const details = describeStripeError(error);
    if (!REFUSALS.includes(details.kind)) return this.fail(error);
    this.log.warn('Stripe refused a request', details);
    throw new ProviderRefusal(details.code, details.reason);
  };

  private readonly fail = (error: unknown): never => {
    const details = describeStripeError(error);
    this.log.error('A request to Stripe failed', details);
    throw KEY_ERRORS.includes(details.kind)
      ? keyRefused(details.reason)
      : providerUnavailable(details.reason);
  };
}
