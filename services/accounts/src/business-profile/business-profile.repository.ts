import type { BusinessProfileChange } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/** The fields that a learner has edited. They are deleted with the account's profile. */
@Injectable()
export class BusinessProfileRepository {
  constructor(private readonly db: Database) {}

  async find(userId: string): Promise<BusinessProfileChange | null> {
    const [row] = await this.db.query<{ fields: BusinessProfileChange }>(
      'select fields from accounts.business_profiles where user_id = $1',
      [userId],
    );
    return row?.fields ?? null;
  }

  async merge(userId: string, change: BusinessProfileChange): Promise<void> {
    await this.db.query(
      `insert into accounts.business_profiles as old (user_id, fields)
       select id, $2 from accounts.profiles where id = $1
       on conflict (user_id) do update set fields = old.fields || excluded.fields`,
      [userId, change],
    );
  }
}
