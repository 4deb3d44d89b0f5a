import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { hashRecoveryCode } from './recovery-code';

/** The hashes of the codes that have not been used. */
@Injectable()
export class RecoveryCodeRepository {
  constructor(private readonly db: Database) {}

  async countByUser(userId: string): Promise<number> {
    const rows = await this.db.query('select from accounts.recovery_codes where user_id = $1', [
      userId,
    ]);
    return rows.length;
  }

  async create(userId: string, codes: string[]): Promise<void> {
    await this.db.query(
      'insert into accounts.recovery_codes (user_id, code_hash) select $1, unnest($2::text[])',
      [userId, codes.map((code) => hashRecoveryCode(userId, code))],
    );
  }

  /** Uses the code up. Returns whether it was one of theirs. */
  async take(userId: string, typed: string): Promise<boolean> {
    const rows = await this.db.query(
      'delete from accounts.recovery_codes where user_id = $1 and code_hash = $2 returning 1',
      [userId, hashRecoveryCode(userId, typed)],
    );
    return rows.length > 0;
  }

  async deleteByUser(userId: string): Promise<void> {
    await this.db.query('delete from accounts.recovery_codes where user_id = $1', [userId]);
  }

  async deleteByIds(ids: string[]): Promise<void> {
    await this.db.query('delete from accounts.recovery_codes where id = any($1)', [ids]);
  }

  async deleteAll(): Promise<void> {
    await this.db.query('delete from accounts.recovery_codes');
  }
}
