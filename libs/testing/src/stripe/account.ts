import { randomBytes } from 'node:crypto';

type Metadata = Record<string, string>;

export interface Intent {
  id: string;
  object: 'payment_intent';
  /** In seconds. */
  created: number;
  client_secret: string;
  status: string;
  amount: number;
  amount_received: number;
  currency: string;
  metadata: Metadata;
  next_action?: { type: string } | null;
}

interface OfIntent {
  id: string;
  object: 'refund' | 'dispute';
  payment_intent: string;
  status: string;
}

export interface Refund extends OfIntent {
  amount: number;
  metadata: Metadata;
}

export interface StripeEvent {
  id: string;
  object: 'event';
  type: string;
  data: { object: Intent | OfIntent };
}

export class Rejection extends Error {
  constructor(
    readonly code: string,
    readonly status = 400,
    readonly type = 'invalid_request_error',
  ) {
    super(code);
  }
}

const newId = (prefix: string) => `${prefix}_${randomBytes(12).toString('hex')}`;

/** The books of a make-believe Stripe account, and what buyers, banks and its dashboard can do. */
export class StripeAccount {
  readonly intents = new Map<string, Intent>();
  readonly refunds: Refund[] = [];
  readonly disputes: OfIntent[] = [];
  /** Every webhook that Stripe would send, oldest first. */
  readonly events: StripeEvent[] = [];
  /** What a new refund begins as. */
  refundStatus = 'succeeded';

  create(amount: number, currency: string, metadata: Metadata): Intent {
    if (!(amount >= 50)) throw new Rejection('amount_too_small');
    const id = newId('pi');
    const intent: Intent = {
      ...{ id, object: 'payment_intent', client_secret: newId(`${id}_secret`), metadata },
      ...{ status: 'requires_payment_method', amount, amount_received: 0, currency },
      created: Math.floor(Date.now() / 1000),
    };
    this.intents.set(id, intent);
    return intent;
  }

  intent(id: string): Intent {
    const intent = this.intents.get(id);
    if (!intent) throw new Rejection('resource_missing', 404);
    return intent;
  }

  /** `changes` stands for someone having edited the payment at Stripe. */
  pay(id: string, changes: Partial<Intent> = {}): StripeEvent {
    const { amount } = this.intent(id);
    return this.move(id, 'succeeded', { status: 'succeeded', amount_received: amount, ...changes });
  }

  decline = (id: string) => this.move(id, 'payment_failed', { status: 'requires_payment_method' });
  /** By default for a transfer. 3-D Secure is `use_stripe_sdk`. */
  askBuyer = (id: string, type = 'display_bank_transfer_instructions') =>
    this.move(id, 'requires_action', { status: 'requires_action', next_action: { type } });
  process = (id: string) => this.move(id, 'processing', { status: 'processing' });

  /** Stripe allows it, in rare cases, even for a payment that is processing. */
  cancel(id: string): Intent {
    this.move(id, 'canceled', { status: 'canceled' });
    return this.intent(id);
  }

  refunded(id: string): number {
    return this.refunds
      .filter(({ payment_intent, status }) => payment_intent === id && status !== 'failed')
      .reduce((sum, { amount }) => sum + amount, 0);
  }

  refund(id: string, amount: number, metadata: Metadata = {}): Refund {
    const left = this.intent(id).amount_received - this.refunded(id);
    if (amount > left) throw new Rejection('amount_too_large');
    if (this.disputes.some((each) => each.payment_intent === id && each.status !== 'won')) {
      throw new Rejection('charge_disputed');
    }
    const refund: Refund = {
      ...{ id: newId('re'), object: 'refund', payment_intent: id },
      ...{ status: this.refundStatus, amount, metadata },
    };
    this.refunds.push(refund);
    this.emit('refund.created', refund);
    return refund;
  }

  failRefund(refund: Refund): StripeEvent {
    return this.emit('refund.failed', Object.assign(refund, { status: 'failed' }));
  }

  /** Opens the payment's dispute, or moves it on. */
  dispute(id: string, status = 'needs_response'): StripeEvent {
    const open = this.disputes.find((each) => each.payment_intent === id);
    if (open) return this.emit('charge.dispute.closed', Object.assign(open, { status }));

    const dispute = { id: newId('du'), object: 'dispute', payment_intent: id, status } as const;
    this.disputes.push(dispute);
    return this.emit('charge.dispute.created', dispute);
  }

  private move(id: string, what: string, changes: Partial<Intent>): StripeEvent {
    const intent = this.intent(id);
    if (['succeeded', 'canceled'].includes(intent.status)) throw unexpectedState();
    return this.emit(
      `payment_intent.${what}`,
      Object.assign(intent, { next_action: null }, changes),
    );
  }

  private emit(type: string, object: Intent | OfIntent): StripeEvent {
    const data = { object: structuredClone(object) };
    const event: StripeEvent = { id: newId('evt'), object: 'event', type, data };
    this.events.push(event);
    return event;
  }
}

const unexpectedState = () => new Rejection('payment_intent_unexpected_state');
