import { Module } from '@nestjs/common';
import { TombstoneModule } from '../tombstones/tombstone.module';
import { OutcomeController } from './outcome.controller';
import { OutcomeEraser } from './outcome.eraser';
import { OutcomeExporter } from './outcome.exporter';
import { OutcomeRepository } from './outcome.repository';
import { OutcomeService } from './outcome.service';

@Module({
  imports: [TombstoneModule],
  controllers: [OutcomeController],
  providers: [OutcomeService, OutcomeRepository, OutcomeEraser, OutcomeExporter],
  exports: [OutcomeService, OutcomeRepository],
})
export class OutcomeModule {}
