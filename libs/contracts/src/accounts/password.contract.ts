import { IsString } from 'class-validator';
import type { Call, OpenCall } from '../call';
import { LinkToken } from '../common/link-token.input';
import { Length } from '../input';
import type { Account, EmailAddress, UserRef } from './account.contract';
import type { FromDevice } from './device.contract';
import type { FirstStepOutcome } from './sign-in.contract';

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 256;

export class PasswordReset extends LinkToken {
  @IsString()
  @Length(MIN_PASSWORD_LENGTH, MAX_PASSWORD_LENGTH)
  password!: string;
}

export class PasswordChange {
  @IsString()
  @Length(1, MAX_PASSWORD_LENGTH)
  currentPassword!: string;

  @IsString()
  @Length(MIN_PASSWORD_LENGTH, MAX_PASSWORD_LENGTH)
  newPassword!: string;
}

declare module '../call' {
  interface Calls {
    'accounts.send-reset-link': OpenCall<EmailAddress, null>;
    'accounts.reset-password': OpenCall<PasswordReset & FromDevice, FirstStepOutcome>;
    'accounts.change-password': Call<PasswordChange, Account>;
    'accounts.send-reset-link-to': Call<UserRef, null>;
  }
}
