import { Module } from '@nestjs/common';
import { OutlineModule } from '../outlines/outline.module';
import { StudyTimeModule } from '../study-time/study-time.module';
import { LearningController } from './learning.controller';
import { LearningExporter } from './learning.exporter';
import { LearningProjection } from './learning.projection';
import { LearningRepository } from './learning.repository';
import { LearningService } from './learning.service';
import { ModuleEditReaction } from './module-edit.reaction';

@Module({
  imports: [OutlineModule, StudyTimeModule],
  controllers: [LearningController],
  providers: [
    LearningService,
    LearningRepository,
    LearningProjection,
    ModuleEditReaction,
    LearningExporter,
  ],
  exports: [LearningService],
})
export class LearningModule {}
