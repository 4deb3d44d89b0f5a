import { IsString } from 'class-validator';
import type { Call, OpenCall } from '../call';
import { IsSingleLine, Length, Trim } from '../input';
import type { FromDevice } from './device.contract';
import type { SignedIn } from './sign-in.contract';
import type { PasswordProof, RecoveryCodes } from './two-step.contract';

export const MAX_PASSKEYS = 20;

/** WebAuthn allows 1,023 bytes. */
const MAX_CREDENTIAL_ID_LENGTH = 1364;

export interface Passkey {
  id: string;
  name: string;
  createdAt: string;
  lastUsedAt: string | null;
  /** The host name that it was made for, if the academy has left that. It does not work then. */
  formerHost: string | null;
}

export class PasskeyName {
  @Trim()
  @IsString()
  @Length(1, 60)
  @IsSingleLine()
  name!: string;
}

/** A name, and the parts of what `navigator.credentials.create` gave, in base64url. */
export class NewPasskey extends PasskeyName {
  @IsString()
  @Length(1, MAX_CREDENTIAL_ID_LENGTH)
  credentialId!: string;

  @IsString()
  @Length(1, 4096)
  clientDataJSON!: string;

  @IsString()
  @Length(1, 16_384)
  attestationObject!: string;
}

/** The parts of what `navigator.credentials.get` gave, in base64url. */
export class PasskeyAssertion {
  @IsString()
  @Length(1, MAX_CREDENTIAL_ID_LENGTH)
  credentialId!: string;

  @IsString()
  @Length(1, 4096)
  clientDataJSON!: string;

  @IsString()
  @Length(1, 4096)
  authenticatorData!: string;

  @IsString()
  @Length(1, 4096)
  signature!: string;
}

/** WebAuthn's `PublicKeyCredentialCreationOptionsJSON`. */
export interface PasskeyCreationOptions {
  challenge: string;
  rp: { id: string; name: string };
  user: { id: string; name: string; displayName: string };
  pubKeyCredParams: { type: 'public-key'; alg: number }[];
  excludeCredentials: { type: 'public-key'; id: string }[];
  authenticatorSelection: {
    residentKey: 'required';
    requireResidentKey: boolean;
    userVerification: 'required';
  };
  attestation: 'none';
  timeout: number;
}

/** WebAuthn's `PublicKeyCredentialRequestOptionsJSON`. */
export interface PasskeyRequestOptions {
  challenge: string;
  rpId: string;
  userVerification: 'required';
  timeout: number;
}

declare module '../call' {
  interface Calls {
    'accounts.begin-passkey-setup': Call<PasswordProof, PasskeyCreationOptions>;
    'accounts.add-passkey': Call<NewPasskey, RecoveryCodes>;
    'accounts.rename-passkey': Call<PasskeyName & { passkeyId: string }, null>;
    'accounts.begin-passkey-sign-in': OpenCall<null, PasskeyRequestOptions>;
    /** `pendingToken` is empty unless the browser has passed a first step. */
    'accounts.sign-in-with-passkey': OpenCall<
      PasskeyAssertion & FromDevice & { pendingToken: string },
      SignedIn
    >;
  }
}
