import { Refusal } from '@academy/contracts';

/** `reason` is in the provider's words, and is for the operator. A buyer gets only the message. */
export class ProviderError extends Refusal {
  constructor(
    statusCode: number,
    code: string,
    message: string,
    readonly reason: string | null,
  ) {
    super(statusCode, code, message);
  }
}

/** The provider has clearly said no, and did nothing. Asking again will not help. */
export class ProviderRefusal extends ProviderError {
  constructor(
    /** The provider's own, such as `amount_too_small`. */
    readonly providerCode: string | undefined,
    reason: string,
  ) {
    super(409, 'provider_refused', 'The payment provider refused this request.', reason);
  }
}

/** The outcome is unknown. */
export const providerUnavailable = (reason: string | null = null) =>
  new ProviderError(
    503,
    'provider_unavailable',
    'The payment provider did not answer. Please try again shortly.',
    reason,
  );

/** The same request will work once the operator has mended the key, so a job keeps trying. */
export const keyRefused = (reason: string) =>
  new ProviderError(
    503,
    'provider_unavailable',
    "The payment provider does not accept the academy's key. Please try again later.",
    reason,
  );

export const providerReason = (error: unknown) =>
  error instanceof ProviderError ? error.reason : null;
