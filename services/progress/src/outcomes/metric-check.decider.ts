import type { MetricChecked } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

/** The audit trail of admins' checks of one metric. */
const metricCheckDecider: Decider<null, MetricChecked['data'], MetricChecked> = {
  initial: null,
  decide: (data) => [{ type: 'academy.progress.metric-checked.v1', data }],
  evolve: () => null,
};

export const metricCheckStream = (learnerId: string, metricId: string) => ({
  name: `metric-${metricId}`,
  decider: metricCheckDecider,
  owner: learnerId,
});
