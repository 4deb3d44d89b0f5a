import { Module } from '@nestjs/common';
import { OutlineModule } from '../outlines/outline.module';
import { TombstoneModule } from '../tombstones/tombstone.module';
import { BookmarkController } from './bookmark.controller';
import { BookmarkEraser } from './bookmark.eraser';
import { BookmarkExporter } from './bookmark.exporter';
import { BookmarkRepository } from './bookmark.repository';
import { BookmarkService } from './bookmark.service';

@Module({
  imports: [OutlineModule, TombstoneModule],
  controllers: [BookmarkController],
  providers: [BookmarkService, BookmarkRepository, BookmarkEraser, BookmarkExporter],
})
export class BookmarkModule {}
