import { Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module';
import { OnboardingController } from './onboarding.controller';
import { OnboardingExporter } from './onboarding.exporter';
import { OnboardingRepository } from './onboarding.repository';
import { OnboardingService } from './onboarding.service';

@Module({
  imports: [AccountModule],
  controllers: [OnboardingController],
  providers: [OnboardingExporter, OnboardingRepository, OnboardingService],
  exports: [OnboardingRepository],
})
export class OnboardingModule {}
