import type { Call, OpenCall } from '../call';
import { LinkToken } from '../common/link-token.input';
import { Field, text } from '../input/fields';
import type { Account, EmailAddress, UserRef } from './account.contract';
import type { SignedIn } from './sign-in.contract';

export const newPassword = text({ min: 8, max: 256 });

export const knownPassword = text({ max: 256 });

export class PasswordReset extends LinkToken {
  @Field(newPassword) password!: string;
}

export class PasswordChange {
  @Field(knownPassword) currentPassword!: string;
  @Field(newPassword) newPassword!: string;
}

declare module '../call' {
  interface Calls {
    'accounts.send-reset-link': OpenCall<EmailAddress, null>;
    'accounts.reset-password': OpenCall<PasswordReset, SignedIn>;
    'accounts.change-password': Call<PasswordChange, Account>;
    'accounts.send-reset-link-to': Call<UserRef, null>;
  }
}
