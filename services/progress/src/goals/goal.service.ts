import {
  type Actor,
  decideAccess,
  type GoalScope,
  type GuardedCourse,
  type RequestContext,
  type RewardEarned,
  type StartedGoal,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { CourseService } from '../outlines/course.service';
import { XpRepository } from '../xp/xp.repository';
import { findGoalReward, type WorkLeft } from './goal-progress';
import { startedGoalStream } from './started-goal.decider';
import { StartedGoalRepository } from './started-goal.repository';
import { WorkLeftRepository, type WorkCount } from './work-left.repository';

/** What quests and challenges have in common. */
@Injectable()
export class GoalService {
  constructor(
    private readonly store: EventStore,
    private readonly repository: StartedGoalRepository,
    private readonly xp: XpRepository,
    private readonly workLeft: WorkLeftRepository,
    private readonly courses: CourseService,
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

  /** Over the modules that the learner may open, or can reach by completing others. */
  async getWorkLeft(actor: Actor, { firstCourseId }: GoalScope): Promise<WorkLeft> {
    const courseIds = [...actor.courseIds, ...actor.taughtCourseIds];
    if (firstCourseId) courseIds.push(firstCourseId);
    const counts = await this.workLeft.countForLearner(actor.id, courseIds);
    return this.sumWork(counts, (course, count) => decideAccess(actor, course, count).allowed);
  }

  /** The work that a new learner with every course has ahead. */
  async getWorkInCourses(): Promise<WorkLeft> {
    return this.sumWork(await this.workLeft.countAll(), ({ status }) => status !== 'draft');
  }

  private async sumWork(
    counts: WorkCount[],
    isCounted: (course: GuardedCourse, count: WorkCount) => boolean,
  ): Promise<WorkLeft> {
    const courses = await this.courses.findByIds(counts.map(({ courseId }) => courseId));
    const counted = counts.filter((count) => {
      const course = courses.get(count.courseId);
      return course !== undefined && isCounted(course, count);
    });
    const sum = (field: 'sections' | 'quizzes' | 'modules') =>
      counted.reduce((total, count) => total + count[field], 0);

    return {
      section: sum('sections'),
      quiz: sum('quizzes'),
      'perfect-quiz': sum('quizzes'),
      module: sum('modules'),
      'review-day': counted.some(({ hasQuiz }) => hasQuiz) ? Infinity : 0,
    };
  }
}
