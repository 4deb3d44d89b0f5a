import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { StreakRepository } from './streak.repository';

@Projection()
export class StreakProjection implements Projection {
  readonly name = 'streak_days';
  readonly version = 1;
  readonly tables = ['progress.streak_days', 'progress.freezes', 'progress.streak_graces'];

  constructor(private readonly repository: StreakRepository) {}

  readonly on: EventHandlers = {
    'academy.progress.streak-extended.v1': ({ data }) => this.repository.addDay(data),
    'academy.progress.freeze-bought.v1': ({ data }) => this.repository.addFreeze(data),
    // Only the last move counts, so going there and back excuses nothing.
    'academy.accounts.time-zone-changed.v1': ({ data }) =>
      this.repository.replaceGraces(data.userId, data.graces),
  };
}
