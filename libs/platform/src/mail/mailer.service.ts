import { normalizeEmail, SHIPPED_NAME, type MailOutcome, type MailSetup } from '@academy/contracts';
import { Injectable, Optional } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { domainToASCII } from 'node:url';
import { Log } from '../log';
import { Settings } from '../settings/settings';
import { sha256 } from '../token';
import { mailFolder, USER_HEADER, writeMailFile } from './mail-folder';
import { parseSender } from './sender';
import { SmtpClient } from './smtp.client';

/** Plain text only, so that nothing a user typed can become markup. */
export interface Message {
  to: string;
  subject: string;
  text: string;
  /** Whose mail it is, so that their erasure finds it at an address that they have left. */
  userId?: string;
  /** Nobody is waiting for it, so other mail goes first. */
  bulk?: boolean;
  /** An address to which a mail program posts, to unsubscribe in one click. */
  unsubscribeUrl?: string;
  /** If it could not be sent by this time, it is dropped. */
  expiresAt?: string;
}

/** Stands for the academy's name in a subject or text, and is filled in as the message is sent. */
export const ACADEMY = '{academy}';

/** A service whose mail names the academy provides its own, which knows what admins have set. */
export class AcademyName {
  read(): Promise<string> {
    return Promise.resolve(SHIPPED_NAME);
  }
}

const buildHeaders = ({ unsubscribeUrl }: Message): Record<string, string> => ({
  // So that no out-of-office reply comes back.
  'Auto-Submitted': 'auto-generated',
  ...(unsubscribeUrl && {
    'List-Unsubscribe': `<${unsubscribeUrl}>`,
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  }),
});

/** Receivers miss a `List-Unsubscribe` that is folded, and it can break a relay's DKIM signature. */
const unfolded = (headers: Record<string, string>) =>
  Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name, { prepared: true, value }]),
  );

/** Hands a message to the SMTP server or, when there is none, writes it to a file. */
@Injectable()
export class MailerService {
  private readonly smtp?: SmtpClient;

  constructor(
    private readonly settings: Settings,
    private readonly log: Log,
    @Optional() private readonly name: AcademyName = new AcademyName(),
  ) {
    const { SMTP_URL, SMTP_CA_FILE } = settings;
    if (SMTP_URL) this.smtp = new SmtpClient(SMTP_URL, SMTP_CA_FILE);
  }

  /** Without the server's user name and password. */
  setup(): MailSetup {
    const { SMTP_URL, MAIL_FROM = 'academy@localhost' } = this.settings;
    return { server: SMTP_URL ? new URL(SMTP_URL).host : null, from: MAIL_FROM };
  }

  /** Returns the function that fills in the academy's name. */
  async loadNameFiller(): Promise<(text: string) => string> {
    const name = await this.name.read();
    return (text) => text.replaceAll(ACADEMY, () => name);
  }

  /** The same text under the same `key` has the same Message-ID, by which a mailbox drops a repeat. */
  async send(draft: Message, key: string = randomUUID()): Promise<MailOutcome> {
    const named = await this.loadNameFiller();
    const message = { ...draft, subject: named(draft.subject), text: named(draft.text) };

    return this.smtp
      ? { outcome: 'sent', detail: await this.post(this.smtp, message, key) }
      : { outcome: 'written', detail: await this.write(message) };
  }

  private post(smtp: SmtpClient, message: Message, key: string): Promise<string> {
    const { to, subject, text, bulk } = message;
    const sender = parseSender(this.setup().from);
    const domain = domainToASCII(sender.address.slice(sender.address.indexOf('@') + 1));
    const mail = {
      from: sender,
      // An older account may have a spelling that no mail server knows.
      to: { name: '', address: normalizeEmail(to) },
      subject,
      text,
      messageId: `<${sha256(`${key} ${to} ${text}`).slice(0, 32)}@${domain || 'localhost'}>`,
      headers: unfolded(buildHeaders(message)),
    };
    return bulk ? smtp.sendInBulk(mail) : smtp.send(mail);
  }

  private async write(message: Message): Promise<string> {
    const { to, subject, text, userId } = message;
    const headers = {
      From: this.setup().from,
      To: to,
      Subject: subject.replace(/\s+/g, ' '),
      ...buildHeaders(message),
      ...(userId && { [USER_HEADER]: userId }),
    };
    const file = await writeMailFile(mailFolder(this.settings), headers, text);
    this.log.print(`Mail "${subject}" was written to ${file}`);
    return file;
  }
}
