import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

@Injectable()
export class LastStudyRepository {
  constructor(private readonly db: Database) {}

  async save(userId: string, day: string, streak: number): Promise<void> {
    await this.db.query(
      `insert into accounts.last_study as old (user_id, day, streak) values ($1, $2, $3)
       on conflict (user_id) do update set day = greatest(old.day, $2), streak = $3`,
      [userId, day, streak],
    );
  }
}
