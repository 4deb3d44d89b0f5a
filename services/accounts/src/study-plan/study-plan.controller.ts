import { invalidLink, notFound, type CallRequest, type StudyPlan } from '@academy/contracts';
import { HandleCall, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { GOAL, goalOf, PLANS, type GoalRow } from './daily-goal';

@Controller()
export class StudyPlanController {
  constructor(private readonly db: Database) {}

  @HandleCall('accounts.study-plan')
  read({ actor }: CallRequest<'accounts.study-plan'>) {
    return this.planOf(actor.id);
  }

  @HandleCall('accounts.change-study-plan')
  async change({ actor, input }: CallRequest<'accounts.change-study-plan'>) {
    await this.db.query(
      `insert into accounts.study_plans as old (user_id, goal_minutes, reminder_hour)
       select id, ($2::jsonb->>'goalMinutes')::int, ($2->>'reminderHour')::int
       from accounts.profiles where id = $1
       on conflict (user_id) do update set
         goal_minutes = case when $2 ? 'goalMinutes' then excluded.goal_minutes else old.goal_minutes end,
         reminder_hour = case when $2 ? 'reminderHour' then excluded.reminder_hour else old.reminder_hour end`,
      [actor.id, input],
    );
    return this.planOf(actor.id);
  }

  @HandleCall('accounts.unsubscribe')
  async unsubscribe({ input }: CallRequest<'accounts.unsubscribe'>) {
    const changed = await this.db.query(
      'update accounts.study_plans set reminder_hour = null where unsubscribe_token = $1 returning 1',
      [input.token],
    );
    if (changed.length === 0) throw invalidLink();
  }

  private async planOf(userId: string): Promise<StudyPlan> {
    const [row] = await this.db.query<GoalRow & Pick<StudyPlan, 'reminderHour'>>(
      `select ${GOAL}, reminder_hour as "reminderHour" from ${PLANS} where id = $1`,
      [userId],
    );
    if (!row) throw notFound('User');
    return { ...goalOf(row), reminderHour: row.reminderHour };
  }
}
