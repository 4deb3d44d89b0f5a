import { CourseCopyModule } from '@academy/event-sourcing';
import { Module } from '@nestjs/common';
import { CourseController } from './course.controller';
import { CourseService } from './course.service';
import { OfferNameReaction } from './offer-name.reaction';

@Module({
  imports: [CourseCopyModule],
  controllers: [CourseController],
  providers: [CourseService, OfferNameReaction],
  exports: [CourseService],
})
export class CourseModule {}
