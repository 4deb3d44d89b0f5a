import { Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module';
import { ChallengeModule } from '../challenges/challenge.module';
import { SignInController } from './sign-in.controller';
import { SignInExporter } from './sign-in.exporter';
import { SignInRecovery } from './sign-in.recovery';
import { SignInRepository } from './sign-in.repository';
import { SignInService } from './sign-in.service';

@Module({
  imports: [AccountModule, ChallengeModule],
  controllers: [SignInController],
  providers: [SignInExporter, SignInRecovery, SignInRepository, SignInService],
  exports: [SignInRecovery, SignInRepository, SignInService],
})
export class SignInModule {}
