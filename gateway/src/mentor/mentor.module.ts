import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module';
import { CourseModule } from '../course/course.module';
import { AdminMentorController } from './admin-mentor.controller';
import { MentorController } from './mentor.controller';
import { MentorService } from './mentor.service';

@Module({
  imports: [CatalogueModule, CourseModule],
  controllers: [MentorController, AdminMentorController],
  providers: [MentorService],
})
export class MentorModule {}
