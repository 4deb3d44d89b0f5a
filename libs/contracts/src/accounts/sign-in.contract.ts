import { Type } from 'class-transformer';
import { IsObject, IsOptional, IsString, ValidateNested } from 'class-validator';
import type { OpenCall } from '../call';
import { EmptyStart } from '../catalogue/empty-start.contract';
import { MAX_LINK_TOKEN_LENGTH } from '../common/link-token.input';
import {
  EmptyToNull,
  IsIanaTimeZone,
  IsOptionalNotNull,
  IsSingleLine,
  Length,
  ToTimeZoneCase,
  Trim,
} from '../input';
import { EmailAddress, MAX_NAME_LENGTH, type Account } from './account.contract';
import type { FromDevice } from './device.contract';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from './password.contract';
import type { HeldDay } from './time-zone.contract';

/** A sign-in lasts this long after its last use. */
export const SIGN_IN_DAYS = 30;

/** A new sign-in. The token goes into the cookie and is stored only as a hash. */
export interface SignedIn {
  account: Account;
  token: string;
}

/** The first step was passed. The token opens nothing but the second. */
export interface PendingSignIn {
  pendingToken: string;
}

export type FirstStepOutcome = SignedIn | PendingSignIn;

export interface Authenticated {
  account: Account;
  signInId: string;
  signedInAt: string;
  heldDay: HeldDay | null;
  /** The sign-in was just given a new 30 days, so its cookie should get them too. */
  renewed: boolean;
}

export class Credentials extends EmailAddress {
  @IsString()
  @Length(1, MAX_PASSWORD_LENGTH)
  password!: string;
}

export class Registration extends EmailAddress {
  @IsString()
  @Length(MIN_PASSWORD_LENGTH, MAX_PASSWORD_LENGTH)
  password!: string;

  @Trim()
  @IsString()
  @Length(1, MAX_NAME_LENGTH)
  @IsSingleLine()
  firstName!: string;

  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsString()
  @Length(1, MAX_NAME_LENGTH)
  @IsSingleLine()
  lastName?: string | null;

  @IsOptionalNotNull()
  @ToTimeZoneCase()
  @IsIanaTimeZone()
  timeZone?: string;
}

export class FirstAdmin extends Registration {
  @IsString()
  @Length(1, MAX_LINK_TOKEN_LENGTH)
  token!: string;

  /** Removes the shipped course for good. It is refused once anyone has an account or an order. */
  @IsOptionalNotNull()
  @IsObject()
  @ValidateNested()
  @Type(() => EmptyStart)
  emptyStart?: EmptyStart;
}

declare module '../call' {
  interface Calls {
    'accounts.register': OpenCall<Registration & FromDevice, FirstStepOutcome>;
    'accounts.set-up-admin': OpenCall<
      FirstAdmin & FromDevice & { hasOrders: boolean },
      FirstStepOutcome
    >;
    'accounts.sign-in': OpenCall<Credentials & FromDevice, FirstStepOutcome>;
    'accounts.authenticate': OpenCall<{ token: string }, Authenticated | null>;
    'accounts.sign-out': OpenCall<{ token: string }, null>;
  }
}
