import { Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module';
import { ChallengeModule } from '../challenges/challenge.module';
import { SignInModule } from '../sign-in/sign-in.module';
import { AuthenticatorController } from './authenticator/authenticator.controller';
import { AuthenticatorRepository } from './authenticator/authenticator.repository';
import { AuthenticatorService } from './authenticator/authenticator.service';
import { HostChangeService } from './passkeys/host-change.service';
import { PasskeyController } from './passkeys/passkey.controller';
import { PasskeyRepository } from './passkeys/passkey.repository';
import { PasskeyService } from './passkeys/passkey.service';
import { RecoveryCodeRepository } from './recovery-codes/recovery-code.repository';
import { SecondStepController } from './second-step/second-step.controller';
import { SecondStepService } from './second-step/second-step.service';
import { WrongCodeRepository } from './second-step/wrong-code.repository';
import { TwoStepMailService } from './two-step-mail.service';
import { TwoStepController } from './two-step.controller';
import { TwoStepExporter } from './two-step.exporter';
import { TwoStepRecovery } from './two-step.recovery';
import { TwoStepService } from './two-step.service';

@Module({
  imports: [AccountModule, ChallengeModule, SignInModule],
  controllers: [
    AuthenticatorController,
    PasskeyController,
    SecondStepController,
    TwoStepController,
  ],
  providers: [
    AuthenticatorRepository,
    AuthenticatorService,
    HostChangeService,
    PasskeyRepository,
    PasskeyService,
    RecoveryCodeRepository,
    SecondStepService,
    TwoStepExporter,
    TwoStepMailService,
    TwoStepRecovery,
    TwoStepService,
    WrongCodeRepository,
  ],
  exports: [TwoStepRecovery, TwoStepService],
})
export class TwoStepModule {}
