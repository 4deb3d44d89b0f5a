import { Settings } from '@academy/platform';
import type { Provider } from '@nestjs/common';
import { HomePageRepository } from '../xapi/home-page.repository';
import { AddressGuard } from './address-guard';
import { Courier } from './courier';
import { Dispatcher } from './dispatcher';
import { Queues } from './queues';
import { resolveHost } from './resolve-host';
import { Rounds } from './rounds';
import { Sender } from './sender';
import { WebhookViews } from './webhook-views';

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
