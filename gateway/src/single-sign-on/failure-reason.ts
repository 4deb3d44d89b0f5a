import { withoutSecrets } from '@academy/platform';
import { isNativeError } from 'node:util/types';
import * as oauth from 'oauth4webapi';

const MAX_LENGTH = 500;

/** Why a sign-in failed, in one line for the operator. It holds no address, and none of `secrets`. */
export function failureReason(error: unknown, secrets: string[] = []): string {
  return withoutSecrets(explain(error), secrets)
    .message.replace(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, MAX_LENGTH)
    .toWellFormed();
}

function explain(error: unknown): string {
  if (error instanceof oauth.AuthorizationResponseError) {
    const details = [error.error, error.error_description].filter(Boolean).join(': ');
    return `The browser came back from the provider with ${details}`;
  }
  if (error instanceof oauth.OperationProcessingError && error.code === oauth.JWT_TIMESTAMP_CHECK) {
    return "The ID token has expired or is not valid yet. Check this machine's clock and the provider's";
  }
  if (!isNativeError(error)) return String(error);

  // `fetch` says only that it failed.
  const cause = isNativeError(error.cause) ? (error.cause as NodeJS.ErrnoException) : undefined;
  return cause ? `${error.message}: ${cause.message || cause.code}` : error.message;
}
