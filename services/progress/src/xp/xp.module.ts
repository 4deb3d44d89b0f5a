import { Module } from '@nestjs/common';
import { StreakModule } from '../streak/streak.module';
import { XpController } from './xp.controller';
import { XpExporter } from './xp.exporter';
import { XpProjection } from './xp.projection';
import { XpRepository } from './xp.repository';
import { XpService } from './xp.service';

@Module({
  imports: [StreakModule],
  controllers: [XpController],
  providers: [XpService, XpRepository, XpProjection, XpExporter],
  exports: [XpRepository],
})
export class XpModule {}
