import type { OpenCall } from '../call';
import { Clearable, Field, flag, Trimmed } from '../input/fields';
import { EmailAddress, personName, type Account } from './account.contract';

/** `POST /api/v1/enrolments`. The names are used only if the address has no account yet. */
export class Enrolment extends EmailAddress {
  @Field(personName) @Trimmed() firstName!: string;
  @Field(personName) @Trimmed() @Clearable() lastName?: string | null;
  /** Whether a new account's owner is mailed a link to choose a password. */
  @Field(flag) invite = true;
}

declare module '../call' {
  interface Calls {
    /** Makes the account, unless it is there. */
    'accounts.enrol': OpenCall<Enrolment, Account>;
  }
}
