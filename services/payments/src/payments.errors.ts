import { conflict, type OrderTerms } from '@academy/contracts';
import { formatAmount } from './amounts';

export const alreadyHasAccess = ({ courseIds }: Pick<OrderTerms, 'courseIds'>) =>
  conflict(
    'already_has_access',
    courseIds.length > 1
      ? 'You already have all of these courses.'
      : 'You already have the whole course.',
  );

export const alreadyPaid = () =>
  conflict('already_paid', 'You have already paid. Sign in or create an account to get in.');

export const seatTaken = () => conflict('seat_taken', 'Someone has already taken this seat.');

export const checkoutChanged = () =>
  conflict('checkout_changed', 'This order was changed in another tab. Please try again.');

export function checkoutRefused(providerCode: string | undefined, order: OrderTerms) {
  const amount = formatAmount(order.amount, order.currency);
  if (providerCode === 'amount_too_small') {
    return conflict(
      providerCode,
      `${amount} is too small an amount for the payment provider to charge. Please contact the academy.`,
    );
  }
  if (providerCode === 'amount_too_large') {
    return conflict(
      providerCode,
      `${amount} is too large an amount for the payment provider to charge at once. Please order fewer seats, or contact the academy.`,
    );
  }
  return conflict(
    'provider_refused',
    'The payment provider refused to begin this payment, and you have not been charged. Please contact the academy.',
  );
}

export const stillProcessing = () =>
  conflict(
    'payment_processing',
    'Your earlier payment is still being processed. You will get an e-mail when it arrives.',
  );

export function fundsAwaited({ name, seats, couponCode }: OrderTerms) {
  const order = `${seats} ${seats === 1 ? 'seat' : 'seats'}${couponCode ? ` with the coupon ${couponCode}` : ''}`;
  return conflict(
    'payment_processing',
    `We are waiting for the payment that you began for ${name}: ${order}. To pay in another way, place that same order again.`,
  );
}
