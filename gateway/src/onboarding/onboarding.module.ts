import { Module } from '@nestjs/common';
import { CourseModule } from '../course/course.module';
import { OnboardingController } from './onboarding.controller';

@Module({
  imports: [CourseModule],
  controllers: [OnboardingController],
})
export class OnboardingModule {}
