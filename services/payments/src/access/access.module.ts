import { Module } from '@nestjs/common';
import { LockModule } from '../lock/lock.module';
import { AccessProjection } from './access.projection';
import { AccessRepository } from './access.repository';
import { AccessService } from './access.service';

/** Who has which course, and by which orders or grants. It knows nothing else of orders. */
@Module({
  imports: [LockModule],
  providers: [AccessProjection, AccessRepository, AccessService],
  exports: [AccessService],
})
export class AccessModule {}
