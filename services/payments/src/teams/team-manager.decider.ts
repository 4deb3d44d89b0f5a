import type { TeamEvent } from '@academy/contracts';
import type { Decider, Projection } from '@academy/event-sourcing';

/** Whom a team was last handed to. Until it is, its buyer manages it. */
export const teamManager: Decider<string | null, TeamEvent['data'], TeamEvent> = {
  initial: null,
  decide: (data, managerId) =>
    data.managerId === managerId ? [] : [{ type: 'academy.payments.team-handed-over.v1', data }],
  evolve: (_, { data }) => data.managerId,
};

export const teamManagerRows: Projection = {
  name: 'team_managers',
  version: 1,
  tables: ['payments.team_managers'],
  on: {
    'academy.payments.team-handed-over.v1': ({ data: { teamId, managerId } }, db) =>
      db.query(
        `insert into payments.team_managers (team_id, manager_id) values ($1, $2)
         on conflict (team_id) do update set manager_id = $2`,
        [teamId, managerId],
      ),
  },
};
