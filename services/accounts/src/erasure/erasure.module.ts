import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { AccountModule } from '../account/account.module';
import { ErasureController } from './erasure.controller';
import { ErasureRecovery } from './erasure.recovery';
import { ErasureRepository } from './erasure.repository';
import { ErasureService } from './erasure.service';

@Module({
  imports: [AccountModule, DiscoveryModule],
  controllers: [ErasureController],
  providers: [ErasureRecovery, ErasureRepository, ErasureService],
  exports: [ErasureRecovery],
})
export class ErasureModule {}
