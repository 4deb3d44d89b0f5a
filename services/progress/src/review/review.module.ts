import { Module } from '@nestjs/common';
import { LearningModule } from '../learning/learning.module';
import { OutlineModule } from '../outlines/outline.module';
import { QuizModule } from '../quiz/quiz.module';
import { XpModule } from '../xp/xp.module';
import { CardSchedulingReaction } from './card-scheduling.reaction';
import { CardExporter } from './card.exporter';
import { CardProjection } from './card.projection';
import { CardRepository } from './card.repository';
import { ReviewController } from './review.controller';
import { ReviewService } from './review.service';

@Module({
  imports: [LearningModule, OutlineModule, QuizModule, XpModule],
  controllers: [ReviewController],
  providers: [ReviewService, CardRepository, CardProjection, CardSchedulingReaction, CardExporter],
  exports: [CardRepository],
})
export class ReviewModule {}
