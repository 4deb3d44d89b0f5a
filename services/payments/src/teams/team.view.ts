import type { TeamMembership, TeamProduct } from '@academy/contracts';
import type { Team } from './team';

export const toTeamProduct = ({ firstOrder }: Team): TeamProduct => ({
  productId: firstOrder.productId,
  productName: firstOrder.name,
  courseIds: firstOrder.courseIds,
});

export const toMembership = (team: Team): TeamMembership => ({
  ...toTeamProduct(team),
  ownerId: team.managerId,
  company: team.firstOrder.company,
});
