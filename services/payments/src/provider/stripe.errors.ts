import { withoutSecrets } from '@academy/platform';
import type Stripe from 'stripe';

const KEY = /\b(?:[sr]k_(?:live|test)|whsec)_[^\s'"]*/g;
const CLIENT_SECRET = /_secret_\w+/g;
const MAX_LENGTH = 500;

/** Stripe did nothing, and would answer the same again. */
export const REFUSALS = ['StripeInvalidRequestError', 'StripeCardError'];
export const KEY_ERRORS = ['StripeAuthenticationError', 'StripePermissionError'];

/** What is safe to log and to show. The error itself can hold a client secret, and its message a key. */
export function describeStripeError(error: unknown) {
  const { type, code, message, requestId } = error as Stripe.errors.StripeError;
  const reason = withoutSecrets(message)
    .message.replace(KEY, '[key]')
    .replace(CLIENT_SECRET, '_[secret]')
    .slice(0, MAX_LENGTH);
  return { kind: type, code, reason, stripeRequestId: requestId };
}
