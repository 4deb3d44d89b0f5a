import type { EventOf, Milestone, RequestContext, Reward } from '@academy/contracts';
import { EventStore, type Reaction } from '@academy/event-sourcing';
import { causedBy, LiveUpdates } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Pursuits } from '../goals/goal.service';
import { DEED_TYPES, rewardsFor } from '../xp/xp-rules';
import { Ledger } from '../xp/xp.repository';
import { levelRewards } from '../xp/levels';
import { rewardStream, type Earned } from './reward.decider';

const BEGUN = 'academy.progress.pursuit-begun.v1';
const TYPES = [...DEED_TYPES, BEGUN] as const;
type Cause = EventOf<(typeof TYPES)[number]>;

const total = (rewards: Reward[], of: 'xp' | 'gems') =>
  rewards.reduce((sum, reward) => sum + reward[of], 0);

/** Rewards deeds, then the quests and challenges that they complete, then the levels reached. */
@Injectable()
export class RewardReaction implements Reaction<Cause['type']> {
  readonly types = TYPES;

  constructor(
    private readonly store: EventStore,
    private readonly ledger: Ledger,
    private readonly pursuits: Pursuits,
    private readonly live: LiveUpdates,
  ) {}

  async react(events: Cause[]): Promise<void> {
    const earnedBy = new Map<string, Earned[]>();
    const give = async (due: { earned: Earned; context: RequestContext }[]) => {
      const tasks = due.map(({ earned, context }) => ({
        ...{ stream: rewardStream(earned), command: earned, context },
      }));
      for (const { data } of await this.store.executeAll(tasks)) {
        earnedBy.set(data.learnerId, [...(earnedBy.get(data.learnerId) ?? []), data]);
      }
    };
    const causedByLearner = (earned: Earned) => ({ earned, context: originOf(earned, events) });

    await give(events.flatMap(deedsIn));
    const touched = [
      ...[...earnedBy.values()].flat(),
      ...events.flatMap(({ type, data }) => (type === BEGUN ? data : [])),
    ];
    await give((await this.pursuits.completedBy(touched)).map(causedByLearner));
    await give((await this.levelsReached(earnedBy)).map(causedByLearner));

    for (const [learnerId, earned] of earnedBy) this.announce(learnerId, earned);
  }

  private async levelsReached(earnedBy: Map<string, Earned[]>): Promise<Earned[]> {
    if (earnedBy.size === 0) return [];
    const balances = await this.ledger.balances([...earnedBy.keys()]);

    return [...earnedBy].flatMap(([learnerId, earned]) => {
      const [xp, last] = [balances.get(learnerId)?.xp ?? 0, earned.at(-1)];
      const rewards = last ? levelRewards(xp - total(earned, 'xp'), xp, last) : [];
      return rewards.map((reward) => ({ ...reward, learnerId }));
    });
  }

  private announce(learnerId: string, earned: Reward[]): void {
    const milestones = earned.flatMap(({ kind, name }) =>
      name ? { kind: kind as Milestone['kind'], name } : [],
    );
    const [xp, gems] = [total(earned, 'xp'), total(earned, 'gems')];
    this.live.tell(learnerId, { type: 'rewards', xp, gems, milestones });
  }
}

function deedsIn(event: Cause) {
  const { learnerId } = event.data;
  const rewards = event.type === BEGUN ? [] : rewardsFor(event);
  return rewards.map((reward) => ({ earned: { ...reward, learnerId }, context: causedBy(event) }));
}

/** What follows from several deeds is put down to the learner's last. */
function originOf({ learnerId }: Earned, events: Cause[]): RequestContext {
  return causedBy(events.reduce((last, each) => (each.data.learnerId === learnerId ? each : last)));
}
