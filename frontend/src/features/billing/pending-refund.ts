import type { Order } from '@academy/api-types';
import { formatMoney } from '@academy/contracts/money';

/** What a buyer is told of a refund that has not been sent yet. */
export function explainPendingRefund({ refundPending, refundHeldFor, currency }: Order): string {
  const refund = `A refund of ${formatMoney(refundPending, currency)}`;
  switch (refundHeldFor) {
    case 'bank_details':
      return `${refund} needs your bank details. Follow the link in the e-mail from Stripe, our payment provider.`;
    case 'balance':
      return `${refund} is agreed, but is delayed. We will e-mail you when it is sent.`;
    case undefined:
      return `${refund} is waiting for the payment provider to confirm it.`;
  }
}
