import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { AccessService } from './access.service';
import { AdminAccessController } from './admin-access.controller';

@Module({
  imports: [AccountsModule],
  controllers: [AdminAccessController],
  providers: [AccessService],
  exports: [AccessService],
})
export class AccessModule {}
