import {
  toWeeklyQuestId,
  notFound,
  type Actor,
  type GoalScope,
  type RequestContext,
  type StartedGoal,
  type WeeklyQuest,
  type XpEntry,
} from '@academy/contracts';
import { addDays, Clock, endOfLearnerDay, learnerDay, getMonday } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { XpRepository } from '../xp/xp.repository';
import { termsAtStart } from './goal-definition.decider';
import { GoalDefinitionRepository } from './goal-definition.repository';
import { countSteps, isAchievable } from './goal-progress';
import { GoalService } from './goal.service';
import { selectWeeklyQuests, toQuestCard, toQuestTarget } from './quest-rules';
import { StartedGoalRepository, type GoalStatus } from './started-goal.repository';

/** One of this week's quests, as it stands for one learner. */
interface LearnerQuest {
  view: WeeklyQuest;
  /** What joining it now would record. */
  goal: StartedGoal;
}

@Injectable()
export class QuestService {
  constructor(
    private readonly definitions: GoalDefinitionRepository,
    private readonly startedGoals: StartedGoalRepository,
    private readonly goals: GoalService,
    private readonly xp: XpRepository,
    private readonly clock: Clock,
  ) {}

  /** This week's quests that the learner has joined, or could still complete. */
  async list(actor: Actor, scope: GoalScope): Promise<WeeklyQuest[]> {
    const workLeft = await this.goals.getWorkLeft(actor, scope);
    const { quests, entries } = await this.loadWeek(actor);
    return quests
      .filter(
        ({ view, goal }) => view.userProgress !== null || isAchievable(goal, entries, workLeft),
      )
      .map(({ view }) => view);
  }

  async join(questId: string, context: RequestContext<Actor>): Promise<WeeklyQuest> {
    const { goal } = await this.getQuest(questId, context.actor);
    await this.goals.start(goal, context);
    const { view } = await this.getQuest(questId, context.actor);
    return view;
  }

  private async getQuest(questId: string, actor: Actor): Promise<LearnerQuest> {
    const { quests } = await this.loadWeek(actor);
    const quest = quests.find(({ view }) => view.id === questId);
    if (!quest) throw notFound("This week's quest");
    return quest;
  }

  /** The quests on offer, and those that the learner joined before an admin changed the offer. */
  private async loadWeek(actor: Actor): Promise<{ quests: LearnerQuest[]; entries: XpEntry[] }> {
    const now = this.clock.now();
    const day = learnerDay(now, actor);
    const monday = getMonday(day);
    const period = { day, since: now.toISOString(), firstDay: monday, lastDay: addDays(monday, 6) };
    const weekEnd = endOfLearnerDay(period.lastDay, actor).toISOString();

    const definitions = await this.definitions.list('quest');
    const offered = selectWeeklyQuests(monday, definitions);
    const entries = await this.xp.listSince(actor.id, monday);
    const joined = await this.startedGoals.findLatest(
      actor.id,
      'quest',
      definitions.map((quest) => toWeeklyQuestId(quest.id, monday)),
    );

    const quests = definitions
      .filter((quest) => offered.includes(quest) || joined.has(toWeeklyQuestId(quest.id, monday)))
      .sort((a, b) => a.terms.slot - b.terms.slot)
      .map((quest): LearnerQuest => {
        const id = toWeeklyQuestId(quest.id, monday);
        const status = joined.get(id);
        const terms = status ? termsAtStart('quest', quest, status.goal) : quest.terms;
        const userProgress = status ? toQuestProgress(status, entries) : null;
        return {
          view: { id, ...toQuestCard(terms), weekEnd, userProgress },
          goal: {
            id,
            kind: 'quest',
            name: terms.title,
            xp: terms.xpReward,
            gems: terms.gemReward,
            terms,
            targets: [toQuestTarget(terms)],
            ...period,
          },
        };
      });
    return { quests, entries };
  }
}

function toQuestProgress({ goal, isCompleted }: GoalStatus, entries: XpEntry[]) {
  const [step] = countSteps(goal, entries);
  return { currentProgress: step?.done ?? 0, isCompleted };
}
