import type { Currency, OrderRecord, OrderStep, OrderStepName } from '@academy/contracts';
import { formatMoney } from '@academy/contracts/money';
import { When } from '../ui/date-time';

function wordsFor(
  { name, amount = 0, reason, heldFor, seat }: OrderStep,
  currency: Currency,
): string {
  const sum = formatMoney(amount, currency);
  const asker = reason === 'guarantee' ? 'the buyer, under the guarantee' : 'an admin';
  const awaited =
    heldFor === 'balance' ? 'money in the Stripe balance' : 'the buyer’s bank details';
  const words: Record<OrderStepName, string> = {
    'order-placed': 'Order placed',
    'payment-opened': 'Payment begun',
    'funds-awaited': 'Waiting for a voucher or bank account',
    'payment-processing': 'Waiting for the bank',
    'payment-failed': 'Payment failed',
    'payment-mismatched': 'Payment did not match the order',
    'mismatch-refunded': 'Mismatched payment refunded',
    'order-cancelled': 'Order cancelled',
    'order-paid': 'Paid',
    'refund-requested': `Refund of ${sum} asked for by ${asker}`,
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
    'seat-released': `Seat ${seat} freed`,
  };
  return words[name];
}

export function OrderHistory({ record: { history, order } }: { record: OrderRecord }) {
  return (
    <ol className="divide-y divide-line">
      {history.map((step, index) => (
        <li key={index} className="flex flex-wrap items-baseline justify-between gap-x-4 py-2">
          {wordsFor(step, order.currency)}
          <span className="text-xs text-muted">
            <When at={step.at} />
          </span>
        </li>
      ))}
    </ol>
  );
}
