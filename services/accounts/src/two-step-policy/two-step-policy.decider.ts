import { conflict, type TwoStepPolicyChanged } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

export interface TwoStepPolicyCommand {
  requiredOfStaff: boolean;
  /** The admin who asks has no two-step sign-in of their own. */
  wouldShutOutAdmin: boolean;
}

type State = TwoStepPolicyChanged['data'];

export const twoStepPolicyDecider: Decider<State, TwoStepPolicyCommand, TwoStepPolicyChanged> = {
  initial: { requiredOfStaff: false },

  decide({ requiredOfStaff, wouldShutOutAdmin }, state) {
    if (requiredOfStaff === state.requiredOfStaff) return [];
    if (requiredOfStaff && wouldShutOutAdmin) {
      throw conflict('own_two_step_required', 'Turn on two-step sign-in for yourself first.');
    }
    return [{ type: 'academy.accounts.two-step-policy-changed.v1', data: { requiredOfStaff } }];
  },

  evolve: (_, { data }) => data,
};

export const twoStepPolicyStream = {
  name: 'two-step-policy',
  decider: twoStepPolicyDecider,
  owner: 'two-step-policy',
  lastEventOnly: true,
};
