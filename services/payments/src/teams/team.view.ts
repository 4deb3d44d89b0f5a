import type { TeamMembership } from '@academy/contracts';
import type { Team } from './team';

export const toMembership = ({ managerId, firstOrder }: Team): TeamMembership => ({
  ownerId: managerId,
  company: firstOrder.company,
});
