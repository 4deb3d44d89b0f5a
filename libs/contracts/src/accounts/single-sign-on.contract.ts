import type { Call, OpenCall } from '../call';
import type { FromDevice } from './device.contract';
import type { FirstStepOutcome } from './sign-in.contract';

/** What an OpenID provider has confirmed. */
export interface ExternalIdentity {
  issuer: string;
  subject: string;
  email?: string;
  emailVerified: boolean;
  firstName?: string;
  lastName?: string;
  timeZone?: string;
}

/** Why single sign-on came back to `/sign-in?error=`. */
export type SingleSignOnError = 'sso_failed' | 'sso_no_email' | 'sso_email_taken';

export interface SingleSignOnFailure {
  at: string;
  /** In the provider's words where it gave any, without secrets or addresses. */
  reason: string;
}

/** `GET /api/admin/system/single-sign-on`. */
export interface SingleSignOnStatus {
  /** Null if single sign-on is not set up. */
  issuer: string | null;
  redirectUri: string;
  /** The last five different reasons of the past week, newest first. */
  failures: SingleSignOnFailure[];
}

declare module '../call' {
  interface Calls {
    'accounts.single-sign-on': OpenCall<ExternalIdentity & FromDevice, FirstStepOutcome>;
    'accounts.record-single-sign-on-failure': OpenCall<{ reason: string }, null>;
    'accounts.single-sign-on-failures': Call<null, SingleSignOnFailure[]>;
  }
}
