import type { Onboarding, OnboardingAnswers } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

@Injectable()
export class OnboardingRepository {
  constructor(private readonly db: Database) {}

  async findByUser(userId: string): Promise<Onboarding> {
    const [row] = await this.db.query<{ answers: Onboarding }>(
      'select answers from accounts.onboarding where user_id = $1',
      [userId],
    );
    return row?.answers ?? null;
  }

  async save(userId: string, answers: OnboardingAnswers): Promise<void> {
    await this.db.query(
      `insert into accounts.onboarding (user_id, answers) values ($1, $2)
       on conflict (user_id) do update set answers = $2`,
      [userId, answers],
    );
  }

  /** Answers that were given before are kept. */
  async markSkipped(userId: string): Promise<void> {
    await this.db.query(
      `insert into accounts.onboarding (user_id, answers)
       select id, '{"skipped": true}' from accounts.profiles where id = $1
       on conflict do nothing`,
      [userId],
    );
  }
}
