import { IsString } from 'class-validator';
import type { Call } from '../call';
import type { LinkToken } from '../common/link-token.input';
import { Length } from '../input';
import { EmailAddress, type Account, type UserRef } from './account.contract';
import { MAX_PASSWORD_LENGTH } from './password.contract';

export class EmailChange extends EmailAddress {
  @IsString()
  @Length(1, MAX_PASSWORD_LENGTH)
  currentPassword!: string;
}

declare module '../call' {
  interface Calls {
    'accounts.send-verification': Call<null, null>;
    'accounts.verify-email': Call<LinkToken, Account>;
    'accounts.change-email': Call<EmailChange, Account>;
    'accounts.set-lost-address': Call<UserRef & { email: string }, null>;
  }
}
