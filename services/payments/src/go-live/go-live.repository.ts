import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

@Injectable()
export class GoLiveRepository {
  constructor(private readonly db: Database) {}

  /** The access that sandbox and test orders give. */
  listTestAccess(): Promise<{ userId: string; source: string }[]> {
    return this.db.query(
      `select distinct user_id as "userId", source from payments.access
       join payments.orders on id::text = source where mode <> 'live'`,
    );
  }
}
