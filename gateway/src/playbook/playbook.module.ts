import { Module } from '@nestjs/common';
import { CourseModule } from '../course/course.module';
import { BusinessProfileController } from './business-profile.controller';
import { PlaybookController } from './playbook.controller';
import { PlaybookService } from './playbook.service';

@Module({
  imports: [CourseModule],
  controllers: [BusinessProfileController, PlaybookController],
  providers: [PlaybookService],
})
export class PlaybookModule {}
