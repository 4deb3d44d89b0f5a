import type { GoalKind, StartedGoal } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { goalKey, type GoalRules } from './goal-progress';

export interface GoalStatus {
  goal: StartedGoal;
  isCompleted: boolean;
}

interface OpenGoals {
  learnerId: string;
  /** The earliest of the goals' first days. */
  firstDay: string;
  goals: GoalRules[];
}

const IS_REWARDED = `exists (
  select from progress.ledger reward
  where reward.learner_id = started.learner_id and reward.key = started.key)`;

@Injectable()
export class StartedGoalRepository {
  constructor(private readonly db: Database) {}

  async create(learnerId: string, goal: StartedGoal): Promise<void> {
    await this.db.query(
      'insert into progress.pursuits (learner_id, key, last_day, pursuit) values ($1, $2, $3, $4)',
      [learnerId, goalKey(goal), goal.lastDay, goal],
    );
  }

  async listByLearner(learnerId: string): Promise<StartedGoal[]> {
    const rows = await this.db.query<{ goal: StartedGoal }>(
      'select pursuit as goal from progress.pursuits where learner_id = $1 order by last_day',
      [learnerId],
    );
    return rows.map(({ goal }) => goal);
  }

  /** The learner's latest try at each of these, by id. */
  async findLatest(
    learnerId: string,
    kind: GoalKind,
    ids: string[],
  ): Promise<Map<string, GoalStatus>> {
    const rows = await this.db.query<GoalStatus>(
      `select pursuit as goal, ${IS_REWARDED} as "isCompleted" from progress.pursuits started
       where learner_id = $1 and key = any($2) order by last_day`,
      [learnerId, ids.map((id) => goalKey({ kind, id }))],
    );
    return new Map(rows.map((row) => [row.goal.id, row]));
  }

  /** By learner, the goals that have no reward yet and did not end before `day`. */
  listOpen(learnerIds: string[], day: string): Promise<OpenGoals[]> {
    return this.db.query<OpenGoals>(
      `select learner_id as "learnerId", min(pursuit->>'firstDay') as "firstDay",
         jsonb_agg(pursuit - 'terms' order by last_day) as goals
       from progress.pursuits started
       where learner_id = any($1) and last_day >= $2 and not ${IS_REWARDED}
       group by learner_id`,
      [learnerIds, day],
    );
  }
}
