import type { RefundHold } from '@academy/contracts';
import { SECOND } from '@academy/platform';
import type Stripe from 'stripe';
import type { Payment, Refund } from './payment.provider';
import { summariseDisputes } from './stripe-disputes';

/** A status that is not here, such as a new one, is neither paid nor failed. */
const STATUSES: Partial<Record<string, Payment['status']>> = {
  requires_payment_method: 'open',
  requires_confirmation: 'open',
  succeeded: 'succeeded',
  canceled: 'cancelled',
};

const SLOW_BANK_ACTIONS = ['verify_with_microdeposits', 'display_bank_transfer_instructions'];

/**
 * Stripe names each voucher's action `…_display_details`. All other actions are done at once, on
 * the screen or in an app: 3-D Secure, a redirect, a QR code. One left undone is no payment on its way.
 */
const takesDays = (action = '') =>
  action.endsWith('_display_details') || SLOW_BANK_ACTIONS.includes(action);

function toStatus({ status, next_action }: Stripe.PaymentIntent): Payment['status'] {
  if (status === 'requires_action') return takesDays(next_action?.type) ? 'acting' : 'open';
  return STATUSES[status] ?? 'processing';
}

function findVoucherExpiry({ next_action: action }: Stripe.PaymentIntent): Date | undefined {
  const seconds =
    action?.oxxo_display_details?.expires_after ??
    action?.boleto_display_details?.expires_at ??
    action?.konbini_display_details?.expires_at ??
    action?.multibanco_display_details?.expires_at;
  return seconds ? new Date(seconds * SECOND) : undefined;
}

/** A refund that is pending for any other reason is on its way, and needs nobody. */
function findHold({ status, pending_reason }: Stripe.Refund): RefundHold | undefined {
  if (status === 'requires_action') return 'bank_details';
  return status === 'pending' && pending_reason === 'insufficient_funds' ? 'balance' : undefined;
}

const toRefund = (refund: Stripe.Refund): Refund => ({
  refundId: refund.metadata?.refundId ?? null,
  amount: refund.amount,
  failed: refund.status === 'failed' || refund.status === 'canceled',
  failureReason: refund.failure_reason,
  heldFor: findHold(refund),
});

export function toPayment(
  intent: Stripe.PaymentIntent,
  refunds: Stripe.Refund[],
  disputes: Stripe.Dispute[],
): Payment {
  return {
    id: intent.id,
    clientSecret: intent.client_secret,
    orderId: intent.metadata.orderId ?? null,
    status: toStatus(intent),
    voucherExpiresAt: findVoucherExpiry(intent),
    amount: intent.status === 'succeeded' ? intent.amount_received : intent.amount,
    currency: intent.currency.toUpperCase(),
    refunds: refunds.map(toRefund),
    ...summariseDisputes(disputes, intent.currency),
  };
}
