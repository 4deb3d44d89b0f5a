import { Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module';
import { EmailModule } from '../email/email.module';
import { SignInModule } from '../sign-in/sign-in.module';
import { RegistrationController } from './registration.controller';
import { RegistrationService } from './registration.service';

@Module({
  imports: [AccountModule, EmailModule, SignInModule],
  controllers: [RegistrationController],
  providers: [RegistrationService],
})
export class RegistrationModule {}
