import { Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module';
import { RoleController } from './role.controller';
import { RoleRecovery } from './role.recovery';
import { RoleService } from './role.service';

@Module({
  imports: [AccountModule],
  controllers: [RoleController],
  providers: [RoleRecovery, RoleService],
  exports: [RoleRecovery],
})
export class RoleModule {}
