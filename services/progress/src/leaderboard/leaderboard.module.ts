import { Module } from '@nestjs/common';
import { LeaderboardController } from './leaderboard.controller';
import { LeaderboardExporter } from './leaderboard.exporter';
import { LeaderboardRepository } from './leaderboard.repository';
import { LeaderboardService } from './leaderboard.service';

@Module({
  controllers: [LeaderboardController],
  providers: [LeaderboardService, LeaderboardRepository, LeaderboardExporter],
  exports: [LeaderboardRepository],
})
export class LeaderboardModule {}
