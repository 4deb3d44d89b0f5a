import { Module } from '@nestjs/common';
import { LearningModule } from '../learning/learning.module';
import { OutcomeModule } from '../outcomes/outcome.module';
import { OutlineModule } from '../outlines/outline.module';
import { TombstoneModule } from '../tombstones/tombstone.module';
import { SubmissionController } from './submission.controller';
import { SubmissionRepository } from './submission.repository';
import { SubmissionService } from './submission.service';
import { TargetService } from './target.service';
import { WorkFileRepository } from './work-file.repository';
import { WorkFileService } from './work-file.service';
import { WorkController } from './work.controller';
import { WorkEraser } from './work.eraser';
import { WorkExporter } from './work.exporter';
import { WorkRepository } from './work.repository';
import { WorkService } from './work.service';

@Module({
  imports: [LearningModule, OutcomeModule, OutlineModule, TombstoneModule],
  controllers: [SubmissionController, WorkController],
  providers: [
    SubmissionRepository,
    SubmissionService,
    TargetService,
    WorkEraser,
    WorkExporter,
    WorkFileRepository,
    WorkFileService,
    WorkRepository,
    WorkService,
  ],
})
export class ExerciseModule {}
