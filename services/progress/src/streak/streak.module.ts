import { Module } from '@nestjs/common';
import { StreakExporter } from './streak.exporter';
import { StreakProjection } from './streak.projection';
import { StreakReaction } from './streak.reaction';
import { StreakRepository } from './streak.repository';
import { StreakService } from './streak.service';

@Module({
  providers: [StreakService, StreakRepository, StreakProjection, StreakReaction, StreakExporter],
  exports: [StreakService],
})
export class StreakModule {}
