import { Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module';
import { LinkModule } from '../links/link.module';
import { SignInModule } from '../sign-in/sign-in.module';
import { SingleSignOnModule } from '../single-sign-on/single-sign-on.module';
import { PasswordController } from './password.controller';
import { PasswordRecovery } from './password.recovery';
import { PasswordService } from './password.service';

@Module({
  imports: [AccountModule, LinkModule, SignInModule, SingleSignOnModule],
  controllers: [PasswordController],
  providers: [PasswordRecovery, PasswordService],
  exports: [PasswordRecovery],
})
export class PasswordModule {}
