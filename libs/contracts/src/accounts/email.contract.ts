import type { Call } from '../call';
import type { LinkToken } from '../common/link-token.input';
import { Field } from '../input/fields';
import { EmailAddress, type Account, type UserRef } from './account.contract';
import { knownPassword } from './password.contract';

export class EmailChange extends EmailAddress {
  @Field(knownPassword) currentPassword!: string;
}

declare module '../call' {
  interface Calls {
    'accounts.send-verification': Call<null, null>;
    'accounts.verify-email': Call<LinkToken, Account>;
    'accounts.change-email': Call<EmailChange, Account>;
    'accounts.set-lost-address': Call<UserRef & { email: string }, null>;
  }
}
