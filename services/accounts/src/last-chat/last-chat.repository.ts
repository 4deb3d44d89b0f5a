import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

@Injectable()
export class LastChatRepository {
  constructor(private readonly db: Database) {}

  /** A later time that is already there stays. */
  async save(userId: string, time: string): Promise<void> {
    await this.db.query(
      `insert into accounts.last_chats as old (user_id, at) values ($1, $2)
       on conflict (user_id) do update set at = greatest(old.at, $2)`,
      [userId, time],
    );
  }
}
