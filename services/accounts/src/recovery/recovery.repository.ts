import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/** A method that takes `null` applies to every row. Each count is of the rows that changed. */
@Injectable()
export class RecoveryRepository {
  constructor(private readonly db: Database) {}

  async existing(userIds: string[]): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>(
      'select id from accounts.profiles where id = any($1)',
      [userIds],
    );
    return rows.map(({ id }) => id);
  }

  async endSignIns(tokenHashes: string[] | null): Promise<number> {
    const rows = await this.db.query(
      'delete from accounts.sign_ins where $1::text[] is null or token_hash = any($1) returning 1',
      [tokenHashes],
    );
    return rows.length;
  }

  /** Those that these links would confirm, so call it before the links are ended. */
  async cancelAddressChanges(tokenHashes: string[] | null): Promise<void> {
    await this.db.query(
      `update accounts.profiles set pending_email = null from accounts.links
       where links.user_id = profiles.id and links.email = profiles.pending_email
         and ($1::text[] is null or links.token_hash = any($1))`,
      [tokenHashes],
    );
  }

  async endLinks(tokenHashes: string[] | null): Promise<number> {
    const rows = await this.db.query(
      'delete from accounts.links where $1::text[] is null or token_hash = any($1) returning 1',
      [tokenHashes],
    );
    return rows.length;
  }

  async endLinksOf(userIds: string[]): Promise<void> {
    await this.db.query('delete from accounts.links where user_id = any($1)', [userIds]);
  }

  async endOutsideLogins(userIds: string[]): Promise<void> {
    await this.db.query('delete from accounts.outside_logins where user_id = any($1)', [userIds]);
  }

  async endReminders(userIds: string[]): Promise<void> {
    await this.db.query(
      'update accounts.study_plans set reminder_hour = null where user_id = any($1)',
      [userIds],
    );
  }

  async forgetEnrolments(userIds: string[]): Promise<void> {
    await this.db.query('delete from accounts.enrolments where user_id = any($1)', [userIds]);
  }
}
