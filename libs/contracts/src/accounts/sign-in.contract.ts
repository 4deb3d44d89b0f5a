import type { OpenCall } from '../call';
import { linkToken } from '../common/link-token.input';
import { Clearable, Field, Optional, timeZone, Trimmed, ZoneCase } from '../input/fields';
import { EmailAddress, personName, type Account } from './account.contract';
import { knownPassword, newPassword } from './password.contract';
import type { HeldDay } from './time-zone.contract';

/** A sign-in lasts this long after its last use. */
export const SIGN_IN_DAYS = 30;

/** A new sign-in. The token goes into the cookie and is stored only as a hash. */
export interface SignedIn {
  account: Account;
  token: string;
}

export interface Authenticated {
  account: Account;
  signInId: string;
  signedInAt: string;
  heldDay: HeldDay | null;
  /** The sign-in was just given a new 30 days, so its cookie should get them too. */
  renewed: boolean;
}

export class Credentials extends EmailAddress {
  @Field(knownPassword) password!: string;
}

export class Registration extends EmailAddress {
  @Field(newPassword) password!: string;
  @Field(personName) @Trimmed() firstName!: string;
  @Field(personName) @Trimmed() @Clearable() lastName?: string | null;
  @Field(timeZone) @ZoneCase() @Optional() timeZone?: string;
}

export class FirstAdmin extends Registration {
  @Field(linkToken) token!: string;
}

declare module '../call' {
  interface Calls {
    'accounts.register': OpenCall<Registration, SignedIn>;
    'accounts.set-up-admin': OpenCall<FirstAdmin, SignedIn>;
    'accounts.sign-in': OpenCall<Credentials, SignedIn>;
    'accounts.authenticate': OpenCall<{ token: string }, Authenticated | null>;
    'accounts.sign-out': OpenCall<{ token: string }, null>;
  }
}
