import type { GoalStarted, StartedGoal } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';
import { goalKey } from './goal-progress';

/** One learner's tries at one quest or challenge. Starting it while it is running does nothing. */
const startedGoalDecider: Decider<{ lastDay: string }, GoalStarted['data'], GoalStarted> = {
  initial: { lastDay: '' },
  decide: (data, { lastDay }) =>
    lastDay >= data.day ? [] : [{ type: 'academy.progress.pursuit-begun.v1', data }],
  evolve: (_, { data }) => data,
};

export const startedGoalStream = (learnerId: string, goal: StartedGoal) => ({
  name: `pursuit-${learnerId}-${goalKey(goal)}`,
  decider: startedGoalDecider,
  owner: learnerId,
});
