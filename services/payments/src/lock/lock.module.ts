import { Module } from '@nestjs/common';
import { PaymentsLock } from './payments.lock';

/** The lock that every write takes. */
@Module({
  providers: [PaymentsLock],
  exports: [PaymentsLock],
})
export class LockModule {}
