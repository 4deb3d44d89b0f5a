import { createStorageItem } from '../lib/storage-item';

/** The id of the payment to come back to after signing in. */
export const storedPaymentId = createStorageItem(
  'sessionStorage',
  'academy.payment',
  (value) => typeof value === 'string',
);

export const successPath = (paymentId: string) =>
  `/payment-success?${new URLSearchParams({ payment_intent: paymentId })}`;
