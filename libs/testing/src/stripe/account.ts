import { requireChargeable, requireWholeAmount } from './amounts';
import {
  buildNextAction,
  newDispute,
  newId,
  newObject,
  type Dispute,
  type Intent,
  type Metadata,
  type Refund,
  type StripeEvent,
} from './objects';
import { Rejection } from './rejection';

/** These are paid in cash: their vouchers cannot be withdrawn, nor their payments refunded. */
const CASH_VOUCHERS = ['oxxo_display_details', 'boleto_display_details'];
/** Stripe has to ask the buyer where a refund of these should go. */
const NO_WAY_BACK = ['konbini_display_details', 'promptpay_display_qr_code'];
const CLOSED_DISPUTES = ['won', 'lost', 'warning_closed'];
const THREE_DAYS = 3 * 24 * 3_600_000;

const unexpectedState = ({ status }: Intent) =>
  new Rejection(
    'payment_intent_unexpected_state',
    `This cannot be done to a PaymentIntent that is ${status}.`,
  );

/** The books of a make-believe Stripe account, and what buyers, banks and its dashboard can do. */
export class StripeAccount {
  readonly intents = new Map<string, Intent>();
  readonly refunds: Refund[] = [];
  readonly disputes: Dispute[] = [];
  /** Every webhook that Stripe would send, oldest first. */
  readonly events: StripeEvent[] = [];
  /** Those that are registered for wallets. */
  readonly domains: string[] = [];
  settlementCurrency = 'usd';
  /** What a new refund begins as, unless its payment or the balance decides. */
  refundStatus = 'succeeded';
  isBalanceEmpty = false;
  /** The action of each payment's latest attempt, which shows how it was paid. */
  private readonly actions = new Map<string, string>();

  create(amount: number, currency: string, metadata: Metadata): Intent {
    requireChargeable(amount, currency, this.settlementCurrency);
    const object = newObject('payment_intent' as const, 'pi');
    const intent: Intent = {
      ...object,
      livemode: false,
      client_secret: newId(`${object.id}_secret`),
      status: 'requires_payment_method',
      amount,
      amount_received: 0,
      currency,
      metadata,
      next_action: null,
    };
    this.intents.set(intent.id, intent);
    return intent;
  }

  intent(id: string): Intent {
    const intent = this.intents.get(id);
    if (!intent) throw new Rejection('resource_missing', `No such payment_intent: '${id}'`, 404);
    return intent;
  }

  /** `changes` stands for someone having edited the payment at Stripe. */
  pay(id: string, changes: Partial<Intent> = {}): StripeEvent {
    const { amount } = this.intent(id);
    return this.move(id, 'succeeded', { status: 'succeeded', amount_received: amount, ...changes });
  }

  /** Also what happens when a voucher or a QR code expires. */
  decline = (id: string) => {
    this.actions.delete(id);
    return this.move(id, 'payment_failed', { status: 'requires_payment_method' });
  };

  /** By default for a voucher. 3-D Secure is `use_stripe_sdk`. */
  askBuyer(
    id: string,
    type = 'konbini_display_details',
    expiresAt = new Date(Date.now() + THREE_DAYS),
  ): StripeEvent {
    if (type === 'display_bank_transfer_instructions') {
      throw new Rejection('parameter_missing', 'A bank transfer needs a customer.');
    }
    this.actions.set(id, type);
    return this.move(id, 'requires_action', {
      status: 'requires_action',
      next_action: buildNextAction(type, expiresAt),
    });
  }

  process = (id: string) => this.move(id, 'processing', { status: 'processing' });

  /** Stripe cancels a payment that is processing only in rare cases, which nobody can rely on. */
  cancel(id: string): Intent {
    const intent = this.intent(id);
    if (intent.status === 'processing' || CASH_VOUCHERS.includes(intent.next_action?.type ?? '')) {
      throw unexpectedState(intent);
    }
    this.move(id, 'canceled', { status: 'canceled' });
    return intent;
  }

  /** Sent or not. */
  refunded(id: string): number {
    return this.refunds
      .filter(
        ({ payment_intent, status }) =>
          payment_intent === id && !['failed', 'canceled'].includes(status),
      )
      .reduce((sum, { amount }) => sum + amount, 0);
  }

  refund(id: string, amount: number, metadata: Metadata = {}): Refund {
    this.requireRefundable(id, amount);
    const refund: Refund = {
      ...newObject('refund' as const, 're'),
      payment_intent: id,
      amount,
      currency: this.intent(id).currency,
      metadata,
      status: NO_WAY_BACK.includes(this.actions.get(id) ?? '')
        ? 'requires_action'
        : this.refundStatus,
      ...(this.isBalanceEmpty && { status: 'pending', pending_reason: 'insufficient_funds' }),
    };
    this.refunds.push(refund);
    this.emit('refund.created', refund);
    return refund;
  }

  updateRefund(refund: Refund, status: string): StripeEvent {
    refund.pending_reason = status === 'pending' ? 'processing' : undefined;
    return this.emit('refund.updated', Object.assign(refund, { status }));
  }

  failRefund(refund: Refund, reason = 'declined'): StripeEvent {
    const failure = { status: 'failed', failure_reason: reason, pending_reason: undefined };
    return this.emit('refund.failed', Object.assign(refund, failure));
  }

  /** Opens the payment's dispute, or moves its latest on. */
  dispute(id: string, status = 'needs_response'): StripeEvent {
    const dispute = this.disputes.findLast((each) => each.payment_intent === id);
    if (!dispute) return this.addDispute(id, status);

    const what = CLOSED_DISPUTES.includes(status) ? 'closed' : 'updated';
    return this.emit(`charge.dispute.${what}`, withStatus(dispute, status));
  }

  /** A payment can have several. One that is `prevented` has the case type `block` or `resolution`. */
  addDispute(
    id: string,
    status: string,
    { amount = this.intent(id).amount_received, caseType = 'chargeback' } = {},
  ): StripeEvent {
    const intent = this.intent(id);
    if (intent.status !== 'succeeded') throw unexpectedState(intent);
    const dispute = withStatus(newDispute(intent, amount, caseType), status);
    this.disputes.push(dispute);
    return this.emit('charge.dispute.created', dispute);
  }

  private requireRefundable(id: string, amount: number): void {
    const intent = this.intent(id);
    requireWholeAmount(amount);
    if (intent.status !== 'succeeded') throw unexpectedState(intent);
    if (CASH_VOUCHERS.includes(this.actions.get(id) ?? '')) {
      throw new Rejection('charge_not_refundable', 'This payment method cannot be refunded.');
    }
    if (this.disputes.some((each) => each.payment_intent === id && !each.is_charge_refundable)) {
      throw new Rejection('charge_disputed', 'This charge has been charged back.');
    }
    const left = intent.amount_received - this.refunded(id);
    if (left === 0)
      throw new Rejection('charge_already_refunded', 'This charge has been refunded.');
    if (amount > left)
      throw new Rejection('amount_too_large', 'That is more than is left of the charge.');
  }

  private move(id: string, what: string, changes: Partial<Intent>): StripeEvent {
    const intent = this.intent(id);
    if (['succeeded', 'canceled'].includes(intent.status)) throw unexpectedState(intent);
    return this.emit(
      `payment_intent.${what}`,
      Object.assign(intent, { next_action: null }, changes),
    );
  }

  private emit(type: string, object: StripeEvent['data']['object']): StripeEvent {
    const data = { object: structuredClone(object) };
    const event = {
      ...newObject('event' as const, 'evt'),
      livemode: false,
      pending_webhooks: 1,
      type,
      data,
    };
    this.events.push(event);
    return event;
  }
}

function withStatus(dispute: Dispute, status: string): Dispute {
  const { card } = dispute.payment_method_details;
  const isInquiry = status.startsWith('warning_');
  if (isInquiry) card.case_type = 'inquiry';
  else if (card.case_type === 'inquiry') card.case_type = 'chargeback';

  const isRefundable = isInquiry || status === 'won' || card.case_type === 'block';
  return Object.assign(dispute, { status, is_charge_refundable: isRefundable });
}
