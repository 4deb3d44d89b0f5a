import { Module } from '@nestjs/common';
import { OutlineModule } from '../outlines/outline.module';
import { AssessmentController } from './assessment.controller';
import { AssessmentExporter } from './assessment.exporter';
import { AssessmentProjection } from './assessment.projection';
import { AssessmentRepository } from './assessment.repository';
import { AssessmentService } from './assessment.service';

@Module({
  imports: [OutlineModule],
  controllers: [AssessmentController],
  providers: [AssessmentService, AssessmentRepository, AssessmentProjection, AssessmentExporter],
  exports: [AssessmentService, AssessmentRepository],
})
export class AssessmentModule {}
