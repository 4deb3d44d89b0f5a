import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { TeamRepository } from './team.repository';

@Projection()
export class TeamManagerProjection implements Projection {
  readonly name = 'team_managers';
  readonly version = 1;
  readonly tables = ['payments.team_managers'];

  constructor(private readonly teamRepository: TeamRepository) {}

  readonly on: EventHandlers = {
    'academy.payments.team-handed-over.v1': ({ data }) =>
      this.teamRepository.saveManager(data.teamId, data.managerId),
  };
}
