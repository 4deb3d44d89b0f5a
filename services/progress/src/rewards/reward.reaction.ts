import type { EventOf, Milestone, RequestContext, Reward } from '@academy/contracts';
import { EventStore, Reaction } from '@academy/event-sourcing';
import { causedBy, LiveUpdatesService } from '@academy/platform';
import { GoalService } from '../goals/goal.service';
import { levelRewards } from '../xp/levels';
import { REWARDED_EVENT_TYPES, rewardsFor } from '../xp/xp-rules';
import { XpRepository } from '../xp/xp.repository';
import { rewardStream, type EarnedReward } from './reward.decider';

const GOAL_STARTED = 'academy.progress.pursuit-begun.v1';
const TYPES = [...REWARDED_EVENT_TYPES, GOAL_STARTED] as const;

type Cause = EventOf<(typeof TYPES)[number]>;

interface DueReward {
  reward: EarnedReward;
  context: RequestContext;
}

/** Rewards what learners did, then the goals that this completes, then the levels that they reach. */
@Reaction()
export class RewardReaction implements Reaction<Cause['type']> {
  readonly types = TYPES;

  constructor(
    private readonly store: EventStore,
    private readonly xp: XpRepository,
    private readonly goals: GoalService,
    private readonly live: LiveUpdatesService,
  ) {}

  async react(events: Cause[]): Promise<void> {
    const forWork = await this.grant(events.flatMap(directRewards));

    const goalStarts = events.filter(({ type }) => type === GOAL_STARTED).map(({ data }) => data);
    const goalRewards = await this.goals.findDueRewards([...forWork, ...goalStarts]);
    const forGoals = await this.grant(attributeToLastEvent(goalRewards, events));

    const levelsReached = await this.findLevelRewards([...forWork, ...forGoals]);
    const forLevels = await this.grant(attributeToLastEvent(levelsReached, events));

    for (const [learnerId, rewards] of groupByLearner([...forWork, ...forGoals, ...forLevels])) {
      this.announce(learnerId, rewards);
    }
  }

  /** Returns those that the learners did not have yet. */
  private async grant(due: DueReward[]): Promise<EarnedReward[]> {
    const events = await this.store.executeAll(
      due.map(({ reward, context }) => ({
        stream: rewardStream(reward),
        command: reward,
        context,
      })),
    );
    return events.map(({ data }) => data);
  }

  private async findLevelRewards(granted: EarnedReward[]): Promise<EarnedReward[]> {
    if (granted.length === 0) return [];
    const byLearner = groupByLearner(granted);
    const balances = await this.xp.getBalances([...byLearner.keys()]);

    const due: EarnedReward[] = [];
    for (const [learnerId, rewards] of byLearner) {
      const xp = balances.get(learnerId)?.xp ?? 0;
      const last = rewards.at(-1);
      const reached = last ? levelRewards(xp - sum(rewards, 'xp'), xp, last) : [];
      due.push(...reached.map((reward) => ({ ...reward, learnerId })));
    }
    return due;
  }

  private announce(learnerId: string, rewards: Reward[]): void {
    this.live.notify(learnerId, {
      type: 'rewards',
      xp: sum(rewards, 'xp'),
      gems: sum(rewards, 'gems'),
      milestones: rewards.filter(isMilestone).map(({ kind, name }) => ({ kind, name })),
    });
  }
}

function directRewards(event: Cause): DueReward[] {
  if (event.type === GOAL_STARTED) return [];
  const { learnerId } = event.data;
  return rewardsFor(event).map((reward) => ({
    reward: { ...reward, learnerId },
    context: causedBy(event),
  }));
}

/** What follows from several events is put down to the learner's last. */
function attributeToLastEvent(rewards: EarnedReward[], events: Cause[]): DueReward[] {
  return rewards.map((reward) => {
    const cause = events.reduce((last, event) =>
      event.data.learnerId === reward.learnerId ? event : last,
    );
    return { reward, context: causedBy(cause) };
  });
}

function groupByLearner(rewards: EarnedReward[]): Map<string, EarnedReward[]> {
  const groups = new Map<string, EarnedReward[]>();
  for (const reward of rewards) {
    groups.set(reward.learnerId, [...(groups.get(reward.learnerId) ?? []), reward]);
  }
  return groups;
}

/** Only quests, challenges and levels have names. */
const isMilestone = (reward: Reward): reward is Reward & Milestone => reward.name !== undefined;

const sum = (rewards: Reward[], field: 'xp' | 'gems') =>
  rewards.reduce((total, reward) => total + reward[field], 0);
