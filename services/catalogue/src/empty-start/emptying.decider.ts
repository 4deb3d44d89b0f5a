import type { AcademyEmptied } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

/** Its state says whether the academy does without the shipped course. */
const emptyingDecider: Decider<boolean, { type: 'empty' }, AcademyEmptied> = {
  initial: false,
  decide: (_, isEmptied) =>
    isEmptied ? [] : [{ type: 'academy.catalogue.academy-emptied.v1', data: {} }],
  evolve: () => true,
};

export const emptyingStream = { name: 'emptying', decider: emptyingDecider, owner: 'emptying' };
