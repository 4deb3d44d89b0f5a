import { Module } from '@nestjs/common';
import { ErasedLearnerProjection } from './erased-learner.projection';
import { ErasedLearnerRepository } from './erased-learner.repository';

@Module({
  providers: [ErasedLearnerRepository, ErasedLearnerProjection],
  exports: [ErasedLearnerRepository],
})
export class ErasedLearnerModule {}
