import { Module } from '@nestjs/common';
import { ModelQuotaService } from './model-quota.service';
import { UsageController } from './usage.controller';
import { UsageRepository } from './usage.repository';
import { UsageService } from './usage.service';

@Module({
  controllers: [UsageController],
  providers: [ModelQuotaService, UsageRepository, UsageService],
  exports: [ModelQuotaService],
})
export class UsageModule {}
