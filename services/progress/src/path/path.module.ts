import { Module } from '@nestjs/common';
import { AssessmentModule } from '../assessment/assessment.module';
import { LearningModule } from '../learning/learning.module';
import { QuizModule } from '../quiz/quiz.module';
import { ReviewModule } from '../review/review.module';
import { StreakModule } from '../streak/streak.module';
import { PathController } from './path.controller';
import { PathService } from './path.service';

@Module({
  imports: [AssessmentModule, LearningModule, QuizModule, ReviewModule, StreakModule],
  controllers: [PathController],
  providers: [PathService],
})
export class PathModule {}
