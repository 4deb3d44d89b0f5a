import { toMajor, type OrderSums, type OrderTerms } from '@academy/contracts';
import { toUtcDay } from '@academy/platform';
import type { OrderState } from './order-state';

export function toSums({ seats, unitPrice, amount, currency, couponCode }: OrderTerms): OrderSums {
  return {
    seats,
    currency,
    couponCode,
    unitPrice: toMajor(unitPrice, currency),
    discount: toMajor(unitPrice * seats - amount, currency),
    amount: toMajor(amount, currency),
  };
}

export function formatReceiptNumber({ mode, receiptNumber }: OrderState): string | null {
  if (receiptNumber === null) return null;
  const digits = String(receiptNumber).padStart(6, '0');
  return mode === 'live' ? digits : `${mode.toUpperCase()}-${digits}`;
}

/** The day of the payment in UTC, so that it is the same for everyone who ever reads it. */
export const formatReceiptDate = ({ paidAt }: OrderState) => (paidAt ? toUtcDay(paidAt) : null);
