import {
  notFound,
  type Actor,
  type CallRequest,
  type StartedGoal,
  type QuestTerms,
} from '@academy/contracts';
import {
  addDays,
  HandleCall,
  Clock,
  endOfLearnerDay,
  learnerDay,
  mondayOf,
} from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Ledger } from '../xp/xp.repository';
import { termsBegunOn } from './goal-definition.decider';
import { Definitions } from './goal-definition.service';
import { isAchievable, stepsOf } from './goal-progress';
import { Pursuits } from './goal.service';
import { cardOf, goalOf, questsOf, type Quest } from './quest-rules';

@Controller()
export class QuestsController {
  constructor(
    private readonly definitions: Definitions,
    private readonly pursuits: Pursuits,
    private readonly ledger: Ledger,
    private readonly clock: Clock,
  ) {}

  @HandleCall('progress.quests')
  async list({ actor }: CallRequest<'progress.quests'>) {
    const left = await this.pursuits.workLeft(actor);
    const { quests, ledger } = await this.thisWeek(actor);

    return quests
      .filter(({ view, pursuit }) => view.userProgress ?? isAchievable(pursuit, ledger, left))
      .map(({ view }) => view);
  }

  @HandleCall('progress.join-quest')
  async join(request: CallRequest<'progress.join-quest'>) {
    const find = async () => {
      const { quests } = await this.thisWeek(request.actor);
      const quest = quests.find(({ view }) => view.id === request.input.questId);
      if (!quest) throw notFound("This week's quest");
      return quest;
    };
    await this.pursuits.begin((await find()).pursuit, request);
    return (await find()).view;
  }

  /** Those on offer, and those that the learner joined before an admin changed the offer. */
  private async thisWeek(actor: Actor) {
    const learnerId = actor.id;
    const now = this.clock.now();
    const day = learnerDay(now, actor);
    const firstDay = mondayOf(day);
    const period = { day, since: now.toISOString(), firstDay, lastDay: addDays(firstDay, 6) };
    const weekEnd = endOfLearnerDay(period.lastDay, actor).toISOString();
    // Each week's have ids of their own, so that a quest can be won again when its turn returns.
    const idOf = ({ id }: Quest) => `${id}-${firstDay}`;

    const all = await this.definitions.all('quest');
    const offered = questsOf(firstDay, all);
    const ledger = await this.ledger.since(firstDay, learnerId);
    const joined = await this.pursuits.latest(
      learnerId,
      all.map((quest) => ({ kind: 'quest', id: idOf(quest) })),
    );

    const quests = all
      .filter((quest) => offered.includes(quest) || joined.has(idOf(quest)))
      .sort((a, b) => a.terms.slot - b.terms.slot)
      .map((quest) => {
        const id = idOf(quest);
        const own = joined.get(id);
        const terms = own ? termsBegunOn('quest', quest, own.pursuit) : quest.terms;
        const userProgress = own && {
          currentProgress: stepsOf(own.pursuit, ledger)[0]?.done ?? 0,
          isCompleted: own.isCompleted,
        };
        return {
          pursuit: { id, ...pursuitOn(terms), ...period },
          view: { id, ...cardOf(terms), weekEnd, userProgress: userProgress ?? null },
        };
      });
    return { quests, ledger };
  }
}

const pursuitOn = (terms: QuestTerms) =>
  ({
    ...{ kind: 'quest', name: terms.title, xp: terms.xpReward, gems: terms.gemReward, terms },
    targets: [goalOf(terms)],
  }) satisfies Partial<StartedGoal>;
