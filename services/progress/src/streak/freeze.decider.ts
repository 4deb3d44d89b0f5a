import { conflict, type FreezeBought } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

export const FREEZES = { most: 2, price: 30 };

interface BuyFreeze {
  learnerId: string;
  day: string;
  gems: number;
  held: number;
}

/** Only purchases are recorded. Which days they cover follows from the days that were studied. */
export const freezeDecider: Decider<null, BuyFreeze, FreezeBought> = {
  initial: null,

  decide({ learnerId, day, gems, held }) {
    const { most, price } = FREEZES;
    if (held >= most) throw conflict('freezes_full', `You can hold ${most} freezes at a time.`);
    if (gems < price) throw conflict('too_few_gems', `A freeze costs ${price} gems.`);
    return [{ type: 'academy.progress.freeze-bought.v1', data: { learnerId, day, gems: price } }];
  },

  evolve: () => null,
};

export const freezeStream = (learnerId: string) => ({
  name: `freezes-${learnerId}`,
  decider: freezeDecider,
  owner: learnerId,
});
