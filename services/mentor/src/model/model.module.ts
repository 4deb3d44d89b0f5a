import { Module } from '@nestjs/common';
import { CourseModule } from '../course/course.module';
import { EmbeddingModelModule } from '../embeddings/embedding-model.module';
import { ModelFailureRepository } from './model-failure.repository';
import { ModelStatusController } from './model-status.controller';
import { ModelClient } from './model.client';

@Module({
  imports: [CourseModule, EmbeddingModelModule],
  controllers: [ModelStatusController],
  providers: [ModelFailureRepository, ModelClient],
  exports: [ModelClient, ModelFailureRepository],
})
export class ModelModule {}
