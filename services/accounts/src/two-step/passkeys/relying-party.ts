import type { Settings } from '@academy/platform';
import { passkeysUnavailable } from './passkey.errors';

/** COSE's numbers for EdDSA, ES256 and RS256. */
export const ALGORITHMS = [-8, -7, -257];

/** WebAuthn's name for the site that a passkey is bound to. */
export interface RelyingParty {
  id: string;
  origin: string;
}

/** The host name that a passkey must have been made for, to work now. */
export const readPasskeyHost = ({ address }: Settings) => new URL(address).hostname;

/** It comes from the settings, since a request's `Host` is whatever its sender likes. */
export function getRelyingParty(settings: Settings): RelyingParty {
  const origin = settings.passkeyOrigin;
  if (!origin) throw passkeysUnavailable();
  return { id: readPasskeyHost(settings), origin };
}
