import type { StudyPlan, StudyPlanChange } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { GoalChoices } from './daily-goal';
import type { ReminderSubscriber } from './reminder-schedule';

type PlanChoices = GoalChoices & Pick<StudyPlan, 'reminderHour'>;

/**
 * A learner who has chosen nothing has no row in either of the joined tables. Of the onboarding
 * answers in several courses, the main course's count first.
 */
const PLANS = `accounts.profiles
  left join accounts.study_plans on study_plans.user_id = id
  left join lateral (
    select answers from accounts.onboarding where user_id = id and answers ? 'timeCommitment'
    order by course_id <> 'main', course_id limit 1
  ) as onboarding on true`;

const CHOICES = `goal_minutes as "goalMinutes", answers->>'timeCommitment' as "timeCommitment",
  reminder_hour as "reminderHour"`;

const SUBSCRIBERS = `
  select id, email, time_zone as "timeZone", ${CHOICES},
    reminded_at as "remindedAt", unsubscribe_token as token, day as "lastStudied", streak
  from ${PLANS} left join accounts.last_study on last_study.user_id = id
  where reminder_hour is not null`;

const UPSERT = `
  insert into accounts.study_plans as old (user_id, goal_minutes, reminder_hour)
  select id, ($2::jsonb->>'goalMinutes')::int, ($2->>'reminderHour')::int
  from accounts.profiles where id = $1
  on conflict (user_id) do update set
    goal_minutes = case when $2 ? 'goalMinutes' then excluded.goal_minutes else old.goal_minutes end,
    reminder_hour = case when $2 ? 'reminderHour' then excluded.reminder_hour else old.reminder_hour end`;

@Injectable()
export class StudyPlanRepository {
  constructor(private readonly db: Database) {}

  /** Undefined only if there is no such user. */
  async findChoices(userId: string): Promise<PlanChoices | undefined> {
    const [choices] = await this.db.query<PlanChoices>(
      `select ${CHOICES} from ${PLANS} where id = $1`,
      [userId],
    );
    return choices;
  }

  /** Without the token that unsubscribes. */
  async findForExport(userId: string) {
    const [plan = null] = await this.db.query(
      `select goal_minutes as "goalMinutes", reminder_hour as "reminderHour",
         reminded_at as "remindedAt" from accounts.study_plans where user_id = $1`,
      [userId],
    );
    return plan;
  }

  listSubscribers(): Promise<ReminderSubscriber[]> {
    return this.db.query<ReminderSubscriber>(SUBSCRIBERS);
  }

  async findSubscriber(userId: string): Promise<ReminderSubscriber | undefined> {
    const [subscriber] = await this.db.query<ReminderSubscriber>(`${SUBSCRIBERS} and id = $1`, [
      userId,
    ]);
    return subscriber;
  }

  /** A field that the change leaves out keeps its value. */
  async save(userId: string, change: StudyPlanChange): Promise<void> {
    await this.db.query(UPSERT, [userId, change]);
  }

  async markReminded(userId: string, time: Date): Promise<void> {
    await this.db.query('update accounts.study_plans set reminded_at = $2 where user_id = $1', [
      userId,
      time,
    ]);
  }

  /** Returns whether a plan has this token. */
  async unsubscribeByToken(token: string): Promise<boolean> {
    const changed = await this.db.query(
      'update accounts.study_plans set reminder_hour = null where unsubscribe_token = $1 returning 1',
      [token],
    );
    return changed.length > 0;
  }

  async unsubscribeUsers(userIds: string[]): Promise<void> {
    await this.db.query(
      'update accounts.study_plans set reminder_hour = null where user_id = any($1)',
      [userIds],
    );
  }
}
