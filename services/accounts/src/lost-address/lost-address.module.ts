import { Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module';
import { LinkModule } from '../links/link.module';
import { SignInModule } from '../sign-in/sign-in.module';
import { LostAddressController } from './lost-address.controller';
import { LostAddressRecovery } from './lost-address.recovery';
import { LostAddressService } from './lost-address.service';

@Module({
  imports: [AccountModule, LinkModule, SignInModule],
  controllers: [LostAddressController],
  providers: [LostAddressRecovery, LostAddressService],
  exports: [LostAddressRecovery],
})
export class LostAddressModule {}
