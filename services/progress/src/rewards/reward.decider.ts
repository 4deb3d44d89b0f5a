import type { RewardEarned } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

export type Earned = RewardEarned['data'];

/** One achievement of one learner, which is rewarded once. */
const reward: Decider<{ given: boolean }, Earned, RewardEarned> = {
  initial: { given: false },
  decide: (data, { given }) => (given ? [] : [{ type: 'academy.progress.reward-earned.v1', data }]),
  evolve: () => ({ given: true }),
};

export const rewardStream = ({ learnerId, key }: Earned) => ({
  name: `reward-${learnerId}-${key}`,
  decider: reward,
  owner: learnerId,
});
