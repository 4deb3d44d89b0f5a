import type { HeldSeat } from '@academy/contracts';
import type { Team } from './team';

export const toMembership = ({ managerId, firstOrder }: Team): HeldSeat => ({
  ownerId: managerId,
  company: firstOrder.company,
});
