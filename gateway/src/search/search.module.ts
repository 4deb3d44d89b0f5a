import { Module } from '@nestjs/common';
import { CourseModule } from '../course/course.module';
import { SearchController } from './search.controller';

@Module({
  imports: [CourseModule],
  controllers: [SearchController],
})
export class SearchModule {}
