import { Module } from '@nestjs/common';
import { ChallengeRepository } from './challenge.repository';

@Module({
  providers: [ChallengeRepository],
  exports: [ChallengeRepository],
})
export class ChallengeModule {}
