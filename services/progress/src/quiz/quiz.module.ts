import { Module } from '@nestjs/common';
import { AttemptLimitModule } from '../attempt-limits/attempt-limit.module';
import { LearningModule } from '../learning/learning.module';
import { OutlineModule } from '../outlines/outline.module';
import { TombstoneModule } from '../tombstones/tombstone.module';
import { QuizAttemptController } from './quiz-attempt.controller';
import { QuizAttemptExporter } from './quiz-attempt.exporter';
import { QuizAttemptProjection } from './quiz-attempt.projection';
import { QuizAttemptRepository } from './quiz-attempt.repository';
import { QuizAttemptService } from './quiz-attempt.service';
import { TypedAnswerEraser } from './typed-answer.eraser';
import { TypedAnswerRepository } from './typed-answer.repository';

@Module({
  imports: [AttemptLimitModule, LearningModule, OutlineModule, TombstoneModule],
  controllers: [QuizAttemptController],
  providers: [
    QuizAttemptService,
    QuizAttemptRepository,
    QuizAttemptProjection,
    QuizAttemptExporter,
    TypedAnswerRepository,
    TypedAnswerEraser,
  ],
  exports: [QuizAttemptService],
})
export class QuizModule {}
