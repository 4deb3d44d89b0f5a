import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { SignInModule } from '../sign-in/sign-in.module';
import { AdminPrivacyController } from './admin-privacy.controller';
import { PersonalDataService } from './personal-data.service';
import { PrivacyController } from './privacy.controller';

@Module({
  imports: [AccountsModule, SignInModule],
  controllers: [PrivacyController, AdminPrivacyController],
  providers: [PersonalDataService],
})
export class PrivacyModule {}
