import { Module } from '@nestjs/common';
import { OnboardingModule } from '../onboarding/onboarding.module';
import { BusinessProfileController } from './business-profile.controller';
import { BusinessProfileExporter } from './business-profile.exporter';
import { BusinessProfileRepository } from './business-profile.repository';
import { BusinessProfileService } from './business-profile.service';

@Module({
  imports: [OnboardingModule],
  controllers: [BusinessProfileController],
  providers: [BusinessProfileExporter, BusinessProfileRepository, BusinessProfileService],
})
export class BusinessProfileModule {}
