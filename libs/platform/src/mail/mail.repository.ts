import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { MailerService } from './mailer.service';

export const AWAITED_MAIL = 'send-mail';
export const BULK_MAIL = 'send-bulk-mail';

const IS_MAIL = `kind in ('${AWAITED_MAIL}', '${BULK_MAIL}')`;

/** The personal data in mail that is queued, or is kept because it could not be sent. */
@Injectable()
export class MailRepository {
  constructor(
    private readonly db: Database,
    private readonly mailer: MailerService,
  ) {}

  /** Without its text, which may hold a link. */
  async listUnsent(userId: string, address: string | null) {
    const unsent = await this.db.query<{ to: string; subject: string; failedAt: Date | null }>(
      `select payload->>'to' as "to", payload->>'subject' as subject, failed_at as "failedAt"
       from ${this.db.schema}.jobs
       where ${IS_MAIL} and (payload->>'userId' = $1 or payload->>'to' = $2) order by id`,
      [userId, address],
    );
    const named = await this.mailer.loadNameFiller();
    return unsent.map((mail) => ({ ...mail, subject: named(mail.subject) }));
  }

  /** Sends a user's mail to this address when it is next tried, even if the former one refused it. */
  async readdress(userId: string, to: string): Promise<void> {
    await this.db.query(
      `update ${this.db.schema}.jobs set payload = payload || jsonb_build_object('to', $2::text),
         attempts = 0, failed_at = null, error = null
       where ${IS_MAIL} and payload->>'userId' = $1 and payload->>'to' <> $2`,
      [userId, to],
    );
  }

  /** Drops a user's mail, also to addresses that they have left. */
  async forgetUser(userId: string): Promise<void> {
    await this.db.query(
      `delete from ${this.db.schema}.jobs where ${IS_MAIL} and payload->>'userId' = $1`,
      [userId],
    );
  }
}
