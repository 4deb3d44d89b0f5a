import { SHIPPED_NAME, type MailOutcome, type MailSetup } from '@academy/contracts';
import { Injectable, Optional } from '@nestjs/common';
import { createTransport } from 'nodemailer';
import { SECOND } from '../clock';
import { Log } from '../log';
import { Settings } from '../settings/settings';
import { mailFolder, USER_HEADER, writeMailFile } from './mail-folder';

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

export function smtpTransport(url: string) {
  const timeout = 10 * SECOND;
  const limits = { connectionTimeout: timeout, greetingTimeout: timeout, socketTimeout: timeout };
  return createTransport({ url, ...limits });
}

const headersOf = ({ unsubscribeUrl }: Message): Record<string, string> =>
  unsubscribeUrl
    ? {
        'List-Unsubscribe': `<${unsubscribeUrl}>`,
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }
    : {};

/** Hands a message to the SMTP server or, when there is none, writes it to a file. */
@Injectable()
export class Mailer {
  constructor(
    private readonly settings: Settings,
    private readonly log: Log,
    @Optional() private readonly name: AcademyName = new AcademyName(),
  ) {}

  /** Without the server's user name and password. */
  setup(): MailSetup {
    const { SMTP_URL: url, MAIL_FROM: from = 'academy@localhost' } = this.settings;
    return { server: url ? new URL(url).host : null, from };
  }

  /** Returns the function that fills in the academy's name. */
  async naming(): Promise<(text: string) => string> {
    const name = await this.name.read();
    return (text) => text.replaceAll(ACADEMY, () => name);
  }

  async send(draft: Message): Promise<MailOutcome> {
    const named = await this.naming();
    const message = { ...draft, subject: named(draft.subject), text: named(draft.text) };

    const url = this.settings.SMTP_URL;
    return url
      ? { outcome: 'sent', detail: await this.post(url, message) }
      : { outcome: 'written', detail: await this.write(message) };
  }

  private async post(url: string, message: Message): Promise<string> {
    const { to, subject, text } = message;
    const { response } = await smtpTransport(url).sendMail({
      ...{ from: this.setup().from, to: { name: '', address: to }, subject, text },
      headers: headersOf(message),
    });
    return response;
  }

  private async write(message: Message): Promise<string> {
    const { to, subject, text, userId } = message;
    const headers = {
      From: this.setup().from,
      To: to,
      Subject: subject.replace(/\s+/g, ' '),
      ...headersOf(message),
      ...(userId && { [USER_HEADER]: userId }),
    };
    const file = await writeMailFile(mailFolder(this.settings), headers, text);
    this.log.say(`Mail "${subject}" was written to ${file}`);
    return file;
  }
}
