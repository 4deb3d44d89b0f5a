import { Module } from '@nestjs/common';
import { TombstoneProjection } from './tombstone.projection';
import { TombstoneRepository } from './tombstone.repository';

@Module({
  providers: [TombstoneProjection, TombstoneRepository],
  exports: [TombstoneRepository],
})
export class PrivacyModule {}
