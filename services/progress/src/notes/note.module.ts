import { Module } from '@nestjs/common';
import { OutlineModule } from '../outlines/outline.module';
import { TombstoneModule } from '../tombstones/tombstone.module';
import { NoteController } from './note.controller';
import { NoteEraser } from './note.eraser';
import { NoteExporter } from './note.exporter';
import { NoteRepository } from './note.repository';
import { NoteService } from './note.service';

@Module({
  imports: [OutlineModule, TombstoneModule],
  controllers: [NoteController],
  providers: [NoteEraser, NoteExporter, NoteRepository, NoteService],
  exports: [NoteRepository],
})
export class NoteModule {}
