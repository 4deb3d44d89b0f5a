import { Settings } from '@academy/platform';
import type { Provider } from '@nestjs/common';
import { HomePageRepository } from './home-page.service';
import { AddressGuard } from './address-policy.service';
import { Courier } from './webhook.client';
import { Dispatcher } from './webhook.dispatcher';
import { Queues } from './delivery-queue.service';
import { resolveHost } from './resolve-host';
import { Rounds } from './delivery-batch.service';
import { Sender } from './webhook-sender.service';
import { WebhookViews } from './webhook.view';

export const webhookProviders: Provider[] = [
  HomePageRepository,
  {
    provide: AddressGuard,
    inject: [Settings],
    useFactory: (settings: Settings) =>
      new AddressGuard(settings.WEBHOOK_PRIVATE_NETWORKS, resolveHost),
  },
  {
    provide: Courier,
    inject: [AddressGuard],
    useFactory: (guard: AddressGuard) => new Courier(guard),
  },
  ...[Sender, Queues, Rounds, Dispatcher, WebhookViews],
];
