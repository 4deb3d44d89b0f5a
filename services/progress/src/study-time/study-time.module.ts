import { Module } from '@nestjs/common';
import { StudySpanProjection } from './study-span.projection';
import { StudyTimeController } from './study-time.controller';
import { StudyTimeExporter } from './study-time.exporter';
import { StudyTimeProjection } from './study-time.projection';
import { StudyTimeRepository } from './study-time.repository';
import { StudyTimeService } from './study-time.service';

@Module({
  controllers: [StudyTimeController],
  providers: [
    StudyTimeService,
    StudyTimeRepository,
    StudySpanProjection,
    StudyTimeProjection,
    StudyTimeExporter,
  ],
  exports: [StudyTimeService, StudyTimeRepository],
})
export class StudyTimeModule {}
