import type { RewardEarned } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

export type EarnedReward = RewardEarned['data'];

/** One achievement of one learner, which is rewarded once. */
const rewardDecider: Decider<{ given: boolean }, EarnedReward, RewardEarned> = {
  initial: { given: false },
  decide: (data, { given }) => (given ? [] : [{ type: 'academy.progress.reward-earned.v1', data }]),
  evolve: () => ({ given: true }),
};

export const rewardStream = ({ learnerId, key }: EarnedReward) => ({
  name: `reward-${learnerId}-${key}`,
  decider: rewardDecider,
  owner: learnerId,
});
