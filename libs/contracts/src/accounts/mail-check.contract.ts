import type { Call } from '../call';
import type { EmailAddress } from './account.contract';

export interface MailSetup {
  /** Null if there is none, and mail is written to files. */
  server: string | null;
  from: string;
}

/** `POST /api/admin/test-mail`. */
export interface MailOutcome {
  outcome: 'sent' | 'written' | 'failed';
  /** What the mail server said, the path of the file, or what went wrong. */
  detail: string;
}

declare module '../call' {
  interface Calls {
    'accounts.send-test-mail': Call<EmailAddress, MailOutcome>;
  }
}
