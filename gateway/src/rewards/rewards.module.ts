import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module';
import { RewardsController } from './rewards.controller';

@Module({
  imports: [CatalogueModule],
  controllers: [RewardsController],
})
export class RewardsModule {}
