import { explain } from '../api/errors';
import { useSite } from '../site/queries';

/** Why this page cannot use passkeys. Null if it can, and undefined until that is known. */
export function usePasskeyObstacle(): string | null | undefined {
  const origin = useSite().data?.passkeyOrigin;
  if (origin === undefined) return undefined;
  if (origin === null) return 'Passkeys work once the academy has a host name with HTTPS.';
  if (origin !== location.origin) return `Passkeys work only at ${origin}.`;
  return 'PublicKeyCredential' in window ? null : 'This browser does not support passkeys.';
}

/** By the name of the browser's error, which does not tell a refusal from a missing passkey. */
const BROWSER_FAILURES: Partial<Record<string, string>> = {
  NotAllowedError: 'The passkey request was cancelled or timed out, or this device has none.',
  AbortError: 'The passkey request was cancelled.',
  InvalidStateError: 'This device already has a passkey for your account.',
  ConstraintError: 'This device needs a PIN, fingerprint or face lock to keep a passkey.',
  NotSupportedError: 'This device cannot keep a passkey.',
  SecurityError: 'The browser does not allow passkeys at this address.',
  UnknownError: 'The device could not finish the passkey request. Please try again.',
};

export const explainPasskeyFailure = (error: unknown) =>
  (error instanceof Error ? BROWSER_FAILURES[error.name] : undefined) ?? explain(error);
