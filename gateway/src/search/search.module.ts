import { Module } from '@nestjs/common';
import { CourseModule } from '../course/course.module';
import { SearchController } from './search.controller';
import { SearchService } from './search.service';

@Module({
  imports: [CourseModule],
  controllers: [SearchController],
  providers: [SearchService],
})
export class SearchModule {}
