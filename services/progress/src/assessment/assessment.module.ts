import { CourseCopyModule } from '@academy/event-sourcing';
import { Module } from '@nestjs/common';
import { AssessmentController } from './assessment.controller';
import { AssessmentExporter } from './assessment.exporter';
import { AssessmentProjection } from './assessment.projection';
import { AssessmentRepository } from './assessment.repository';
import { AssessmentService } from './assessment.service';

@Module({
  imports: [CourseCopyModule],
  controllers: [AssessmentController],
  providers: [AssessmentService, AssessmentRepository, AssessmentProjection, AssessmentExporter],
  exports: [AssessmentService, AssessmentRepository],
})
export class AssessmentModule {}
