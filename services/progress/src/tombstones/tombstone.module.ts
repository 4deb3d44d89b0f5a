import { Module } from '@nestjs/common';
import { TombstoneProjection } from './tombstone.projection';
import { TombstoneRepository } from './tombstone.repository';

@Module({
  providers: [TombstoneRepository, TombstoneProjection],
  exports: [TombstoneRepository],
})
export class TombstoneModule {}
