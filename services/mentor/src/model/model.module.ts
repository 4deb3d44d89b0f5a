import { Module } from '@nestjs/common';
import { ModelFailureRepository } from './model-failure.repository';
import { ModelStatusController } from './model-status.controller';
import { ModelClient } from './model.client';

@Module({
  controllers: [ModelStatusController],
  providers: [ModelFailureRepository, ModelClient],
  exports: [ModelClient, ModelFailureRepository],
})
export class ModelModule {}
