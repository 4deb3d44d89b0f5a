import { Module } from '@nestjs/common';
import { ErasedLearnerModule } from '../erased-learners/erased-learner.module';
import { OutcomeController } from './outcome.controller';
import { OutcomeEraser } from './outcome.eraser';
import { OutcomeExporter } from './outcome.exporter';
import { OutcomeRepository } from './outcome.repository';
import { OutcomeService } from './outcome.service';

@Module({
  imports: [ErasedLearnerModule],
  controllers: [OutcomeController],
  providers: [OutcomeService, OutcomeRepository, OutcomeEraser, OutcomeExporter],
  exports: [OutcomeService, OutcomeRepository],
})
export class OutcomeModule {}
