import { Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module';
import { EmailModule } from '../email/email.module';
import { SignInModule } from '../sign-in/sign-in.module';
import { AccountLinkingService } from './account-linking.service';
import { ExternalLoginExporter } from './external-login.exporter';
import { ExternalLoginRecovery } from './external-login.recovery';
import { ExternalLoginRepository } from './external-login.repository';
import { SingleSignOnFailureRepository } from './single-sign-on-failure.repository';
import { SingleSignOnController } from './single-sign-on.controller';
import { SingleSignOnService } from './single-sign-on.service';

@Module({
  imports: [AccountModule, EmailModule, SignInModule],
  controllers: [SingleSignOnController],
  providers: [
    AccountLinkingService,
    ExternalLoginExporter,
    ExternalLoginRecovery,
    ExternalLoginRepository,
    SingleSignOnFailureRepository,
    SingleSignOnService,
  ],
  exports: [AccountLinkingService, ExternalLoginRecovery, ExternalLoginRepository],
})
export class SingleSignOnModule {}
