import type { OpenCall } from '../call';

declare module '../call' {
  interface Calls {
    /** The accounts for which mail is waiting. */
    'payments.mail-recipients': OpenCall<null, string[]>;
    /** `email` is null if the account is gone. */
    'payments.address-mail': OpenCall<{ userId: string; email: string | null }, null>;
  }
}
