import { conflict, type EmptyStart, type EmptyStartChosen } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

export interface ChooseEmptyStart {
  names: EmptyStart;
  /** Whether anyone has an account or an order, and so may have begun the shipped course. */
  isInUse: boolean;
}

/** Its state says whether the choice has been made. */
export const emptyStartDecider: Decider<boolean, ChooseEmptyStart, EmptyStartChosen> = {
  initial: false,

  decide({ names: { academyName, courseTitle }, isInUse }, isChosen) {
    if (isInUse || isChosen) {
      throw conflict(
        'academy_in_use',
        'People already have accounts or orders here, so the academy cannot start empty. Create your account first. You can then change or archive its course, and add your own.',
      );
    }
    return [{ type: 'academy.accounts.empty-start-chosen.v1', data: { academyName, courseTitle } }];
  },

  evolve: () => true,
};

export const emptyStartStream = {
  name: 'empty-start',
  decider: emptyStartDecider,
  owner: 'empty-start',
};
