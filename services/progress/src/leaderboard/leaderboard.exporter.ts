import type { DataSubject } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { LeaderboardRepository } from './leaderboard.repository';

@Exporter()
export class LeaderboardExporter implements Exporter {
  constructor(private readonly repository: LeaderboardRepository) {}

  async export({ userId }: DataSubject) {
    return { onLeaderboard: !(await this.repository.isHidden(userId)) };
  }
}
