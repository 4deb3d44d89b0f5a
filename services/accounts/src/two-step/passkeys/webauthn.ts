import type { NewPasskey, PasskeyAssertion } from '@academy/contracts';
import { verifyAuthenticationResponse, verifyRegistrationResponse } from '@simplewebauthn/server';
import {
  decodeAttestationObject,
  decodeClientDataJSON,
  isoBase64URL,
} from '@simplewebauthn/server/helpers';
import { invalidPasskey } from './passkey.errors';
import type { PasskeyCredential } from './passkey.repository';
import { ALGORITHMS, type RelyingParty } from './relying-party';

// The library throws for whatever it refuses or cannot read, and its messages quote the input.

/** Checks a new passkey. It is for the caller to check that the challenge is one of its own. */
export async function verifyRegistration(
  { credentialId: id, clientDataJSON, attestationObject }: NewPasskey,
  party: RelyingParty,
): Promise<{ challenge: string; credential: PasskeyCredential }> {
  try {
    if (hasCertificates(attestationObject)) throw invalidPasskey();
    const { challenge } = decodeClientDataJSON(clientDataJSON);
    const { registrationInfo } = await verifyRegistrationResponse({
      response: toResponse(id, { clientDataJSON, attestationObject }),
      ...toExpectations(challenge, party),
      supportedAlgorithmIDs: ALGORITHMS,
    });
    if (registrationInfo?.credential.id !== id) throw invalidPasskey();

    const { publicKey, counter } = registrationInfo.credential;
    const credential = { credentialId: id, publicKey: isoBase64URL.fromBuffer(publicKey), counter };
    return { challenge: requireText(challenge), credential };
  } catch {
    throw invalidPasskey();
  }
}

/** Checks a passkey's signature. It is for the caller to check that the challenge is one of its own. */
export async function verifyAssertion(
  { clientDataJSON, authenticatorData, signature }: PasskeyAssertion,
  { credentialId: id, publicKey, counter }: PasskeyCredential,
  party: RelyingParty,
): Promise<{ challenge: string; counter: number }> {
  try {
    const { challenge } = decodeClientDataJSON(clientDataJSON);
    const { verified, authenticationInfo } = await verifyAuthenticationResponse({
      response: toResponse(id, { clientDataJSON, authenticatorData, signature }),
      ...toExpectations(challenge, party),
      credential: { id, publicKey: isoBase64URL.toBuffer(publicKey), counter },
    });
    if (!verified) throw invalidPasskey();
    return { challenge: requireText(challenge), counter: authenticationInfo.newCounter };
  } catch {
    throw invalidPasskey();
  }
}

/** The academy asks for none. To check one, the library would fetch the addresses that it names. */
function hasCertificates(attestationObject: string): boolean {
  const attestation = decodeAttestationObject(isoBase64URL.toBuffer(attestationObject));
  const format = attestation.get('fmt');
  const isSelfSigned = format === 'packed' && !attestation.get('attStmt').get('x5c');
  return format !== 'none' && !isSelfSigned;
}

function requireText(value: unknown): string {
  if (typeof value !== 'string') throw invalidPasskey();
  return value;
}

const toResponse = <Response>(id: string, response: Response) =>
  ({ id, rawId: id, type: 'public-key', clientExtensionResults: {}, response }) as const;

const toExpectations = (challenge: string, { id, origin }: RelyingParty) => ({
  expectedChallenge: challenge,
  expectedOrigin: origin,
  expectedRPID: id,
  // The PIN or fingerprint is what makes a passkey count as both steps.
  requireUserVerification: true,
});
