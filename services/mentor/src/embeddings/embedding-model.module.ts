import { Module } from '@nestjs/common';
import { EmbeddingModelService } from './embedding-model.service';

@Module({
  providers: [EmbeddingModelService],
  exports: [EmbeddingModelService],
})
export class EmbeddingModelModule {}
