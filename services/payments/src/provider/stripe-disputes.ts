import type Stripe from 'stripe';
import type { Payment } from './payment.provider';

type DisputeOutcome = Payment['dispute'] | 'inquiry';

function toOutcome(dispute: Stripe.Dispute): DisputeOutcome {
  switch (dispute.status) {
    case 'warning_needs_response':
    case 'warning_under_review':
      return 'inquiry';
    case 'warning_closed':
    case 'won':
      return 'none';
    case 'lost':
      return 'lost';
    case 'prevented':
      return wasPaidBack(dispute) ? 'lost' : 'none';
    default:
      return 'open';
  }
}

/** A dispute is prevented either by blocking it, or by a rule that gives the buyer their money. */
const wasPaidBack = ({ payment_method_details, balance_transactions }: Stripe.Dispute) =>
  payment_method_details?.card?.case_type === 'resolution' ||
  balance_transactions.reduce((sum, { amount }) => sum + amount, 0) < 0;

/** One payment can have several disputes, and the worst of them decides. */
export function summariseDisputes(
  disputes: Stripe.Dispute[],
  currency: string,
): Pick<Payment, 'dispute' | 'disputedAmount' | 'hasInquiry'> {
  const outcomes = disputes.map(toOutcome);
  const dispute = (['lost', 'open'] as const).find((each) => outcomes.includes(each)) ?? 'none';
  const withdrawn = disputes.filter((each) => ['lost', 'open'].includes(toOutcome(each)));
  const canBeAdded = withdrawn.length > 0 && withdrawn.every((each) => each.currency === currency);

  return {
    dispute,
    ...(canBeAdded && { disputedAmount: withdrawn.reduce((sum, { amount }) => sum + amount, 0) }),
    ...(outcomes.includes('inquiry') && { hasInquiry: true }),
  };
}
