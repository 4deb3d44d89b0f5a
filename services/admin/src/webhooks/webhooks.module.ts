import { Settings } from '@academy/platform';
import { Module, type FactoryProvider } from '@nestjs/common';
import { FeedModule } from '../feed/feed.module';
import { AddressPolicyService } from './address-policy.service';
import { DeliveryBatchService } from './delivery-batch.service';
import { DeliveryQueueService } from './delivery-queue.service';
import { DeliveryController } from './delivery.controller';
import { DeliveryRepository } from './delivery.repository';
import { DeliveryService } from './delivery.service';
import { HomePageService } from './home-page.service';
import { resolveHost } from './resolve-host';
import { WebhookSenderService } from './webhook-sender.service';
import { WebhookClient } from './webhook.client';
import { WebhookController } from './webhook.controller';
import { WebhookDispatcher } from './webhook.dispatcher';
import { WebhookRepository } from './webhook.repository';
import { WebhookService } from './webhook.service';

const addressPolicy: FactoryProvider<AddressPolicyService> = {
  provide: AddressPolicyService,
  inject: [Settings],
  useFactory: (settings: Settings) =>
    new AddressPolicyService(settings.WEBHOOK_PRIVATE_NETWORKS, resolveHost),
};

/** Sends the feed to webhooks and xAPI record stores. */
@Module({
  imports: [FeedModule],
  controllers: [DeliveryController, WebhookController],
  providers: [
    DeliveryBatchService,
    DeliveryQueueService,
    DeliveryRepository,
    DeliveryService,
    HomePageService,
    WebhookSenderService,
    WebhookClient,
    WebhookDispatcher,
    WebhookRepository,
    WebhookService,
    addressPolicy,
  ],
  exports: [WebhookRepository],
})
export class WebhooksModule {}
