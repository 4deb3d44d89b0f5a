import type { OpenCall } from '../call';

/** `payments` writes to an account, and the gateway tells it that account's address. */
export interface AccountMailCalls {
  /** The accounts for which mail is waiting. */
  'payments.mail-recipients': OpenCall<null, string[]>;
  /** `email` is null if the account is gone. */
  'payments.address-mail': OpenCall<{ userId: string; email: string | null }, null>;
}
