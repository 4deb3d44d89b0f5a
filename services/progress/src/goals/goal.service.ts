import type { Actor, ModuleProgress, StartedGoal, RequestContext } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Database, LiveUpdates } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Learnings } from '../learning/learning.service';
import type { Outline } from '../outlines/outline';
import { Outlines } from '../outlines/outline.service';
import { Ledger } from '../xp/xp.repository';
import type { Earned } from '../rewards/reward.decider';
import { keyOf, pursuit as decider, rewardOf, type WorkLeft } from './goal-progress';

const IS_REWARDED = `exists (
  select from progress.ledger where ledger.learner_id = pursuits.learner_id and ledger.key = pursuits.key)`;

export interface Begun {
  pursuit: StartedGoal;
  isCompleted: boolean;
}

@Injectable()
export class Pursuits {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly ledger: Ledger,
    private readonly outlines: Outlines,
    private readonly learnings: Learnings,
    private readonly live: LiveUpdates,
  ) {}

  async begin(pursuit: StartedGoal, context: RequestContext<Actor>): Promise<void> {
    const learnerId = context.actor.id;
    const stream = { name: `pursuit-${learnerId}-${keyOf(pursuit)}`, decider, owner: learnerId };
    await this.store.execute(stream, { ...pursuit, learnerId }, context);
    this.live.tell(learnerId, { type: 'quests' });
  }

  /** The learner's latest try at each of these, by id. */
  async latest(
    learnerId: string,
    offered: Pick<StartedGoal, 'kind' | 'id'>[],
  ): Promise<Map<string, Begun>> {
    const rows = await this.db.query<Begun>(
      `select pursuit, ${IS_REWARDED} as "isCompleted" from progress.pursuits
       where learner_id = $1 and key = any($2) order by last_day`,
      [learnerId, offered.map(keyOf)],
    );
    return new Map(rows.map((row) => [row.pursuit.id, row]));
  }

  /** The rewards that are due now that these learners have done something on these days. */
  async completedBy(touched: { learnerId: string; day: string }[]): Promise<Earned[]> {
    const [earliest] = touched.map(({ day }) => day).sort();
    if (!earliest) return [];

    const open = await this.db.query<{
      learnerId: string;
      firstDay: string;
      pursuits: StartedGoal[];
    }>(
      `select learner_id as "learnerId", min(pursuit->>'firstDay') as "firstDay",
         jsonb_agg(pursuit - 'terms' order by last_day) as pursuits
       from progress.pursuits
       where learner_id = any($1) and last_day >= $2 and not ${IS_REWARDED} group by learner_id`,
      [touched.map(({ learnerId }) => learnerId), earliest],
    );
    const due: Earned[] = [];
    for (const { learnerId, firstDay, pursuits } of open) {
      const ledger = await this.ledger.since(firstDay, learnerId);
      const rewards = pursuits.flatMap((pursuit) => rewardOf(pursuit, ledger) ?? []);
      due.push(...rewards.map((reward) => ({ ...reward, learnerId })));
    }
    return due;
  }

  async workLeft(actor: Actor): Promise<WorkLeft> {
    return workIn(await this.outlines.openTo(actor), await this.learnings.all(actor.id));
  }

  /** The work that a new learner with the whole course has ahead. */
  async wholeCourse(): Promise<WorkLeft> {
    return workIn(await this.outlines.published(), []);
  }
}

function workIn(modules: Outline[], progress: ModuleProgress[]): WorkLeft {
  const done = new Map(progress.map((each) => [each.moduleId, each]));

  const quizzes = modules.filter(({ hasQuiz }) => hasQuiz);
  const quiz = quizzes.filter(({ moduleId }) => !done.get(moduleId)?.quizPassed).length;
  return {
    section: modules.flatMap(({ moduleId, sectionIds }) =>
      sectionIds.filter((id) => !done.get(moduleId)?.sectionIds.includes(id)),
    ).length,
    quiz,
    'perfect-quiz': quiz,
    module: modules.filter(({ moduleId }) => !done.get(moduleId)?.completed).length,
    'review-day': quizzes.length > 0 ? Infinity : 0,
  };
}
