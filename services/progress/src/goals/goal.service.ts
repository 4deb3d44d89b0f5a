import type {
  Actor,
  ModuleProgress,
  RequestContext,
  RewardEarned,
  StartedGoal,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { LearningService } from '../learning/learning.service';
import type { Outline } from '../outlines/outline';
import { OutlineService } from '../outlines/outline.service';
import { XpRepository } from '../xp/xp.repository';
import { findGoalReward, type WorkLeft } from './goal-progress';
import { startedGoalStream } from './started-goal.decider';
import { StartedGoalRepository } from './started-goal.repository';

/** What quests and challenges have in common. */
@Injectable()
export class GoalService {
  constructor(
    private readonly store: EventStore,
    private readonly repository: StartedGoalRepository,
    private readonly xp: XpRepository,
    private readonly outlines: OutlineService,
    private readonly learning: LearningService,
    private readonly live: LiveUpdatesService,
  ) {}

  async start(goal: StartedGoal, context: RequestContext<Actor>): Promise<void> {
    const learnerId = context.actor.id;
    await this.store.execute(startedGoalStream(learnerId, goal), { ...goal, learnerId }, context);
    this.live.notify(learnerId, { type: 'quests' });
  }

  /** The rewards that are due now that these learners have done something on these days. */
  async findDueRewards(
    activity: { learnerId: string; day: string }[],
  ): Promise<RewardEarned['data'][]> {
    const [earliestDay] = activity.map(({ day }) => day).sort();
    if (!earliestDay) return [];
    const open = await this.repository.listOpen(
      activity.map(({ learnerId }) => learnerId),
      earliestDay,
    );

    const due = [];
    for (const { learnerId, firstDay, goals } of open) {
      const entries = await this.xp.listSince(learnerId, firstDay);
      for (const goal of goals) {
        const reward = findGoalReward(goal, entries);
        if (reward) due.push({ ...reward, learnerId });
      }
    }
    return due;
  }

  async getWorkLeft(actor: Actor): Promise<WorkLeft> {
    return countWorkLeft(
      await this.outlines.listOpenTo(actor),
      await this.learning.listByLearner(actor.id),
    );
  }

  /** The work that a new learner with the whole course has ahead. */
  async getWorkInCourse(): Promise<WorkLeft> {
    return countWorkLeft(await this.outlines.listPublished(), []);
  }
}

function countWorkLeft(modules: Outline[], progress: ModuleProgress[]): WorkLeft {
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
