import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

@Injectable()
export class EnrolmentRepository {
  constructor(private readonly db: Database) {}

  async update({
    enrolledIds,
    endedIds,
  }: {
    enrolledIds: string[];
    endedIds: string[];
  }): Promise<void> {
    await this.db.query(
      `with ended as (delete from accounts.enrolments where user_id = any($2))
       insert into accounts.enrolments (user_id) select unnest($1::uuid[]) on conflict do nothing`,
      [enrolledIds, endedIds],
    );
  }
}
