import { Module } from '@nestjs/common';
import { LearningModule } from '../learning/learning.module';
import { OutlineModule } from '../outlines/outline.module';
import { QuizAttemptController } from './quiz-attempt.controller';
import { QuizAttemptExporter } from './quiz-attempt.exporter';
import { QuizAttemptProjection } from './quiz-attempt.projection';
import { QuizAttemptRepository } from './quiz-attempt.repository';
import { QuizAttemptService } from './quiz-attempt.service';

@Module({
  imports: [LearningModule, OutlineModule],
  controllers: [QuizAttemptController],
  providers: [
    QuizAttemptService,
    QuizAttemptRepository,
    QuizAttemptProjection,
    QuizAttemptExporter,
  ],
  exports: [QuizAttemptService],
})
export class QuizModule {}
