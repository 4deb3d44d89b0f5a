import type { DataSubject } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { Clock } from '@academy/platform';
import { StreakRepository } from './streak.repository';

@Exporter()
export class StreakExporter implements Exporter {
  constructor(
    private readonly repository: StreakRepository,
    private readonly clock: Clock,
  ) {}

  async export({ userId }: DataSubject) {
    const { studied, freezes } = await this.repository.getHistory(userId, this.clock.now());
    return { streakDays: [...studied].sort(), streakFreezesBought: freezes.toSorted() };
  }
}
