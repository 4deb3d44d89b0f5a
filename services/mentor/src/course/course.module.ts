import { Module } from '@nestjs/common';
import { EmbeddingModelModule } from '../embeddings/embedding-model.module';
import { SavedAnswerModule } from '../saved-answers/saved-answer.module';
import { CourseIndexService } from './course-index.service';
import { SourceProjection } from './source.projection';
import { SourceRepository } from './source.repository';
import { VectorRepository } from './vector.repository';

@Module({
  imports: [EmbeddingModelModule, SavedAnswerModule],
  providers: [CourseIndexService, SourceProjection, SourceRepository, VectorRepository],
  exports: [CourseIndexService],
})
export class CourseModule {}
