import { Module } from '@nestjs/common';
import { LearningModule } from '../learning/learning.module';
import { OutlineModule } from '../outlines/outline.module';
import { AttemptCountProjection } from './attempt-count.projection';
import { AttemptCountRepository } from './attempt-count.repository';
import { AttemptLimitController } from './attempt-limit.controller';
import { AttemptLimitService } from './attempt-limit.service';

@Module({
  imports: [LearningModule, OutlineModule],
  controllers: [AttemptLimitController],
  providers: [AttemptLimitService, AttemptCountRepository, AttemptCountProjection],
  exports: [AttemptLimitService],
})
export class AttemptLimitModule {}
