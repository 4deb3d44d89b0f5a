import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { CourseModule } from '../course/course.module';
import { AdaptiveController } from './adaptive.controller';

@Module({
  imports: [AccessModule, CourseModule],
  controllers: [AdaptiveController],
})
export class AdaptiveModule {}
