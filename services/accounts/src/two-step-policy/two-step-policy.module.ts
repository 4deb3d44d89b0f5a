import { Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module';
import { TwoStepPolicyController } from './two-step-policy.controller';
import { TwoStepPolicyProjection } from './two-step-policy.projection';
import { TwoStepPolicyRecovery } from './two-step-policy.recovery';
import { TwoStepPolicyRepository } from './two-step-policy.repository';
import { TwoStepPolicyService } from './two-step-policy.service';

@Module({
  imports: [AccountModule],
  controllers: [TwoStepPolicyController],
  providers: [
    TwoStepPolicyProjection,
    TwoStepPolicyRecovery,
    TwoStepPolicyRepository,
    TwoStepPolicyService,
  ],
  exports: [TwoStepPolicyRecovery],
})
export class TwoStepPolicyModule {}
