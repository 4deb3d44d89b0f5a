import { EventStore, type Service } from '@academy/event-sourcing';
import {
  CallErrors,
  Database,
  JobRepository,
  Jobs,
  Live,
  Mail,
  Mailer,
  MailRepository,
  platformProviders,
  type Platform,
} from '@academy/platform';
import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { upkeep } from './upkeep';

@Module({})
class ServiceModule {}

/** The service's own classes, and everything that they can inject. */
export function serviceModule(
  service: Service,
  platform: Platform,
  db: Database,
  store: EventStore,
): DynamicModule {
  return {
    module: ServiceModule,
    controllers: [...service.controllers, upkeep(service.name)],
    providers: [
      ...platformProviders(platform),
      { provide: Database, useValue: db },
      { provide: EventStore, useValue: store },
      { provide: APP_FILTER, useValue: new CallErrors(platform.log) },
      ...[Jobs, Live, Mail, Mailer],
      JobRepository,
      MailRepository,
      ...service.providers,
      ...service.reactions,
    ],
  };
}
