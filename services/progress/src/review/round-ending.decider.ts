import type { RoundCutShort } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

type LearnerDay = RoundCutShort['data'];

/** The end of a day's round whose remaining questions were taken away. It is recorded once. */
const roundEndingDecider: Decider<{ ended: boolean }, LearnerDay, RoundCutShort> = {
  initial: { ended: false },
  decide: (data, { ended }) =>
    ended ? [] : [{ type: 'academy.progress.round-cut-short.v1', data }],
  evolve: () => ({ ended: true }),
};

export const roundEndingStream = ({ learnerId, day }: LearnerDay) => ({
  name: `round-${learnerId}-${day}`,
  decider: roundEndingDecider,
  owner: learnerId,
});
