import type { Onboarding, OnboardingInCourse, SavedOnboardingAnswers } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

@Injectable()
export class OnboardingRepository {
  constructor(private readonly db: Database) {}

  async find(userId: string, courseId: string): Promise<Onboarding> {
    const [row] = await this.db.query<{ answers: Onboarding }>(
      'select answers from accounts.onboarding where user_id = $1 and course_id = $2',
      [userId, courseId],
    );
    return row?.answers ?? null;
  }

  listByUser(userId: string): Promise<OnboardingInCourse[]> {
    return this.db.query<OnboardingInCourse>(
      `select course_id as "courseId", answers from accounts.onboarding
       where user_id = $1 order by course_id`,
      [userId],
    );
  }

  async save(userId: string, courseId: string, answers: SavedOnboardingAnswers): Promise<void> {
    await this.db.query(
      `insert into accounts.onboarding (user_id, course_id, answers) values ($1, $2, $3)
       on conflict (user_id, course_id) do update set answers = $3`,
      [userId, courseId, answers],
    );
  }

  /** Answers that were given before are kept. */
  async markSkipped(userId: string, courseId: string): Promise<void> {
    await this.db.query(
      `insert into accounts.onboarding (user_id, course_id, answers)
       select id, $2, '{"skipped": true}' from accounts.profiles where id = $1
       on conflict do nothing`,
      [userId, courseId],
    );
  }
}
