import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module';
import { AdminAnalyticsController } from './admin-analytics.controller';
import { ReportsService } from './reports.service';

@Module({
  imports: [CatalogueModule],
  controllers: [AdminAnalyticsController],
  providers: [ReportsService],
})
export class ReportsModule {}
