import { Module } from '@nestjs/common';
import { CourseModule } from '../course/course.module';
import { RewardsController } from './rewards.controller';

@Module({
  imports: [CourseModule],
  controllers: [RewardsController],
})
export class RewardsModule {}
