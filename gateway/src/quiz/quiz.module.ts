import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { CourseModule } from '../course/course.module';
import { QuizController } from './quiz.controller';

@Module({
  imports: [AccessModule, CourseModule],
  controllers: [QuizController],
})
export class QuizModule {}
