import { Module } from '@nestjs/common';
import { SignInModule } from '../sign-in/sign-in.module';
import { AdminSingleSignOnController } from './admin-single-sign-on.controller';
import { IdentityProviderClient } from './identity-provider.client';
import { SingleSignOnFailuresService } from './single-sign-on-failures.service';
import { SingleSignOnController } from './single-sign-on.controller';
import { SingleSignOnService } from './single-sign-on.service';

@Module({
  imports: [SignInModule],
  controllers: [SingleSignOnController, AdminSingleSignOnController],
  providers: [IdentityProviderClient, SingleSignOnFailuresService, SingleSignOnService],
})
export class SingleSignOnModule {}
