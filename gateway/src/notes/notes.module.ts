import { Module } from '@nestjs/common';
import { CourseModule } from '../course/course.module';
import { NotesController } from './notes.controller';

@Module({
  imports: [CourseModule],
  controllers: [NotesController],
})
export class NotesModule {}
