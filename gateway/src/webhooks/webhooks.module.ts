import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module';
import { AdminWebhooksController } from './admin-webhooks.controller';

@Module({
  imports: [CatalogueModule],
  controllers: [AdminWebhooksController],
})
export class WebhooksModule {}
