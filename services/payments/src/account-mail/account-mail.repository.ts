import { Database, type Message } from '@academy/platform';
import { Injectable } from '@nestjs/common';

export type UnaddressedMessage = Omit<Message, 'to'>;

interface WaitingMail {
  /** Null asks only for the address, on behalf of mail that could not be sent so far. */
  message: UnaddressedMessage | null;
  requestId: string;
}

@Injectable()
export class AccountMailRepository {
  constructor(private readonly db: Database) {}

  async add(userId: string, { message, requestId }: WaitingMail): Promise<void> {
    await this.db.query(
      'insert into payments.account_mail (user_id, message, request_id) values ($1, $2, $3)',
      [userId, message && JSON.stringify(message), requestId],
    );
  }

  async listRecipients(): Promise<string[]> {
    const rows = await this.db.query<{ userId: string }>(
      `select user_id as "userId" from payments.account_mail
       group by user_id order by min(id) limit 100`,
    );
    return rows.map(({ userId }) => userId);
  }

  /** Removes an account's mail, and gives it oldest first. */
  take(userId: string): Promise<WaitingMail[]> {
    return this.db.query<WaitingMail>(
      `with taken as (
         delete from payments.account_mail where user_id = $1 returning id, message, request_id)
       select message, request_id as "requestId" from taken order by id`,
      [userId],
    );
  }
}
