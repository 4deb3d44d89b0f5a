import type { NamedOrderRecord, Order, OrderStep, OrderStepName } from '@academy/api-types';
import { formatMoney } from '@academy/contracts/money';
import { DateTime } from '../ui/date-time';

function describeStep(
  { name, amount = 0, reason, heldFor, seat }: OrderStep,
  currency: Order['currency'],
): string {
  const sum = formatMoney(amount, currency);
  const requester = reason === 'guarantee' ? 'the buyer, under the guarantee' : 'an admin';
  const awaited =
    heldFor === 'balance' ? 'money in the Stripe balance' : 'the buyer’s bank details';
  const descriptions: Record<OrderStepName, string> = {
    'order-placed': 'Order placed',
    'payment-opened': 'Payment begun',
    'funds-awaited': 'Waiting for a voucher or bank account',
    'payment-processing': 'Waiting for the bank',
    'payment-failed': 'Payment failed',
    'payment-mismatched': 'Payment did not match the order',
    'mismatch-refunded': 'Mismatched payment refunded',
    'order-cancelled': 'Order cancelled',
    'order-paid': 'Paid',
    'refund-requested': `Refund of ${sum} asked for by ${requester}`,
    'refund-owed': `Refund of ${sum} begun by the academy`,
    'refund-request-closed': 'Refund refused by the payment provider',
    'order-refunded': `${sum} refunded`,
    'refund-failed': `Refund of ${sum} failed`,
    'refund-held': `Refund of ${sum} waits for ${awaited}`,
    'inquiry-opened': 'Inquiry from the buyer’s bank',
    'inquiry-closed': 'Inquiry ended',
    'dispute-opened': 'Dispute opened',
    'disputed-amount-changed': `The dispute is about ${sum}`,
    'dispute-won': 'Dispute won',
    'dispute-lost': 'Dispute lost',
    'order-claimed': 'Given to an account',
    'claim-link-sent': 'Claim link sent',
    'seat-taken': `Seat ${seat} taken`,
    'course-withdrawn': `A course was withdrawn from seat ${seat}`,
    'seat-released': `Seat ${seat} freed`,
  };
  return descriptions[name];
}

export function OrderHistory({ record: { history, order } }: { record: NamedOrderRecord }) {
  return (
    <ol className="divide-y divide-line">
      {history.map((step, index) => (
        <li key={index} className="flex flex-wrap items-baseline justify-between gap-x-4 py-2">
          {describeStep(step, order.currency)}
          <span className="text-xs text-muted">
            <DateTime at={step.at} />
          </span>
        </li>
      ))}
    </ol>
  );
}
