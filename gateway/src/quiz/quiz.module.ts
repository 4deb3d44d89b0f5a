import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { CourseModule } from '../course/course.module';
import { QuickQuestionsController } from './quick-questions.controller';
import { QuizController } from './quiz.controller';

@Module({
  imports: [AccessModule, CourseModule],
  controllers: [QuickQuestionsController, QuizController],
})
export class QuizModule {}
