import { IsBoolean, IsString } from 'class-validator';
import type { Call, OpenCall } from '../call';
import type { DomainEvent } from '../event';
import { Length } from '../input';
import type { Account, UserRef } from './account.contract';
import type { FromDevice } from './device.contract';
import type { Passkey } from './passkey.contract';
import { MAX_PASSWORD_LENGTH } from './password.contract';
import type { SignedIn } from './sign-in.contract';

/** How long someone has for the second step, once they have passed the first. */
export const SECOND_STEP_MINUTES = 10;

export type FactorKind = 'authenticator' | 'passkey';

/** Shows that whoever is at a signed-in device is the account's owner. */
export class PasswordProof {
  @IsString()
  @Length(1, MAX_PASSWORD_LENGTH)
  currentPassword!: string;
}

export class OneTimeCode {
  /** From an authenticator app or, to sign in, a recovery code. Spaces and hyphens are ignored. */
  @IsString()
  @Length(1, 64)
  code!: string;
}

/** `GET /api/profile/two-step`. */
export interface TwoStepStatus {
  authenticator: { id: string; createdAt: string } | null;
  /** Oldest first. */
  passkeys: Passkey[];
  recoveryCodesLeft: number;
}

/** What an authenticator app needs. It is shown once. */
export interface AuthenticatorSetup {
  /** The key to type, in base 32. */
  secret: string;
  /** The `otpauth:` address to show as a QR code. */
  uri: string;
}

export interface RecoveryCodes {
  /** They are shown once. Empty after adding a factor to an account that had two-step sign-in. */
  recoveryCodes: string[];
}

/** `GET /api/auth/second-step`: the ways in which this browser's sign-in can be finished. */
export interface SecondStep {
  methods: (FactorKind | 'recovery-code')[];
  /** Only if none of their passkeys works, as the academy has left this host name. */
  formerHost?: string;
}

/** The account has had too many wrong codes, and this one is not a recovery code of its own. */
export interface GuessingPaused {
  retryAfterSeconds: number;
}

export class TwoStepPolicyChange {
  @IsBoolean()
  requiredOfStaff!: boolean;
}

/** `GET /api/admin/two-step-policy`. */
export interface TwoStepPolicy {
  /** Of admins too. */
  requiredOfStaff: boolean;
  staffWithoutTwoStep: Pick<Account, 'id' | 'email' | 'firstName' | 'lastName'>[];
}

interface FactorRef extends UserRef {
  factorId: string;
  kind: FactorKind;
}

// Keys, codes and the names of passkeys stay in erasable tables.
export type TwoStepEvent =
  | DomainEvent<'academy.accounts.two-step-turned-on.v1', UserRef>
  | DomainEvent<'academy.accounts.two-step-turned-off.v1', UserRef>
  /** It was turned off for its owner, by an admin or by `academy admin`. */
  | DomainEvent<'academy.accounts.two-step-reset.v1', UserRef>
  | DomainEvent<'academy.accounts.factor-added.v1', FactorRef>
  | DomainEvent<'academy.accounts.factor-removed.v1', FactorRef>
  | DomainEvent<'academy.accounts.recovery-codes-renewed.v1', UserRef>
  | DomainEvent<'academy.accounts.recovery-code-used.v1', UserRef>;

export type TwoStepPolicyChanged = DomainEvent<
  'academy.accounts.two-step-policy-changed.v1',
  { requiredOfStaff: boolean }
>;

declare module '../call' {
  interface Calls {
    'accounts.two-step-status': Call<null, TwoStepStatus>;
    'accounts.begin-authenticator-setup': Call<PasswordProof, AuthenticatorSetup>;
    'accounts.add-authenticator': Call<OneTimeCode, RecoveryCodes>;
    'accounts.remove-factor': Call<PasswordProof & { factorId: string }, null>;
    'accounts.renew-recovery-codes': Call<PasswordProof, RecoveryCodes>;
    'accounts.reset-two-step': Call<UserRef, null>;

    'accounts.second-step': OpenCall<{ pendingToken: string }, SecondStep>;
    'accounts.pass-second-step': OpenCall<
      OneTimeCode & FromDevice & { pendingToken: string },
      SignedIn | GuessingPaused
    >;

    'accounts.two-step-policy': Call<null, TwoStepPolicy>;
    'accounts.change-two-step-policy': Call<TwoStepPolicyChange, TwoStepPolicy>;
  }
}

declare module '../event' {
  interface Events {
    twoStep: TwoStepEvent | TwoStepPolicyChanged;
  }
}
