import { createTransport, type SendMailOptions, type Transporter } from 'nodemailer';
import { SECOND } from '../clock';
import { smtpFailure, type SmtpError } from './smtp-failure';
import { smtpOptions } from './smtp-options';

/** Within the minute after which another replica takes over a job. */
const DEADLINE_MS = 55 * SECOND;
const IDLE_MS = SECOND / 2;

type Outgoing = SendMailOptions & { to: { name: string; address: string } };

/** Talks to the server in `SMTP_URL`. What it throws holds the server's reason, and no secret. */
export class SmtpClient {
  private readonly options;
  private pool?: Transporter;
  private closing?: NodeJS.Timeout;

  constructor(
    private readonly url: string,
    caFile?: string,
  ) {
    this.options = smtpOptions(url, caFile);
  }

  /** Connects and signs in, and sends nothing. */
  async verify(): Promise<void> {
    const transport = createTransport(this.options);
    try {
      await transport.verify();
    } catch (error) {
      throw smtpFailure(error as SmtpError, this.url);
    } finally {
      transport.close();
    }
  }

  /** On a connection of its own. Returns the server's answer. */
  async send(mail: Outgoing): Promise<string> {
    const transport = createTransport(this.options);
    try {
      return await this.post(transport, mail);
    } finally {
      transport.close();
    }
  }

  /** For one message after another, which share a connection: providers limit sign-ins too. */
  async sendInBulk(mail: Outgoing): Promise<string> {
    clearTimeout(this.closing);
    this.pool ??= createTransport({ ...this.options, pool: true, maxRequeues: 0 });
    try {
      return await this.post(this.pool, mail);
    } finally {
      this.closing = setTimeout(() => {
        this.pool?.close();
        this.pool = undefined;
      }, IDLE_MS);
    }
  }

  private async post(transport: Transporter, mail: Outgoing): Promise<string> {
    try {
      const signal = AbortSignal.timeout(DEADLINE_MS);
      const { response } = (await transport.sendMail({ ...mail, signal })) as { response: string };
      return response;
    } catch (error) {
      throw smtpFailure(error as SmtpError, this.url, mail.to.address);
    }
  }
}
