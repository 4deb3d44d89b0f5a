import { Module } from '@nestjs/common';
import { ErasedLearnerModule } from '../erased-learners/erased-learner.module';
import { OutlineModule } from '../outlines/outline.module';
import { BookmarkController } from './bookmark.controller';
import { BookmarkEraser } from './bookmark.eraser';
import { BookmarkExporter } from './bookmark.exporter';
import { BookmarkRepository } from './bookmark.repository';
import { BookmarkService } from './bookmark.service';

@Module({
  imports: [ErasedLearnerModule, OutlineModule],
  controllers: [BookmarkController],
  providers: [BookmarkService, BookmarkRepository, BookmarkEraser, BookmarkExporter],
})
export class BookmarkModule {}
