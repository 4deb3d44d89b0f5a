import type { TeamEvent } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

/** Whom a team was last handed to. Until it is, its buyer manages it. */
export const teamManagerDecider: Decider<string | null, TeamEvent['data'], TeamEvent> = {
  initial: null,
  decide: (data, managerId) =>
    data.managerId === managerId ? [] : [{ type: 'academy.payments.team-handed-over.v1', data }],
  evolve: (_, { data }) => data.managerId,
};

export const teamStream = (teamId: string) => ({
  name: `team-${teamId}`,
  decider: teamManagerDecider,
  owner: teamId,
});
