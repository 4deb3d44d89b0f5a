import type { ExtraAttemptAllowed } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

interface Usage {
  used: number;
  maxAttempts: number | undefined;
}

type AllowAttempt = Omit<ExtraAttemptAllowed['data'], 'allowed'> & Usage;

/** Null if there is no limit. */
export const countAttemptsLeft = ({ used, maxAttempts }: Usage, allowed: number) =>
  maxAttempts === undefined ? null : Math.max(0, Math.max(maxAttempts, allowed) - used);

/** Only a learner with no attempt left gets one, so two people who both allow it give one. */
export const extraAttemptDecider: Decider<{ allowed: number }, AllowAttempt, ExtraAttemptAllowed> =
  {
    initial: { allowed: 0 },

    decide(command, { allowed }) {
      if (countAttemptsLeft(command, allowed) !== 0) return [];
      const { learnerId, courseId, moduleId, used } = command;
      const data = { learnerId, courseId, moduleId, allowed: used + 1 };
      return [{ type: 'academy.progress.extra-attempt-allowed.v1', data }];
    },

    evolve: (_, { data }) => ({ allowed: data.allowed }),
  };

export const extraAttemptStream = ({ learnerId, moduleId }: AllowAttempt) => ({
  name: `extra-attempts-${learnerId}-${moduleId}`,
  decider: extraAttemptDecider,
  owner: learnerId,
  lastEventOnly: true,
});
