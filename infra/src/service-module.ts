import type { ServiceName } from '@academy/contracts';
import { EventStore, type Service } from '@academy/event-sourcing';
import {
  Answers,
  CallErrors,
  Database,
  Jobs,
  Live,
  Mail,
  Mailer,
  platformProviders,
  type Platform,
} from '@academy/platform';
import { Controller, Module, type DynamicModule, type Type } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';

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
    controllers: [...service.controllers, readiness(service.name)],
    providers: [
      ...platformProviders(platform),
      { provide: Database, useValue: db },
      { provide: EventStore, useValue: store },
      { provide: APP_FILTER, useValue: new CallErrors(platform.log) },
      ...[Jobs, Live, Mail, Mailer],
      ...service.providers,
      ...service.reactions,
    ],
  };
}

function readiness(name: ServiceName): Type {
  @Controller()
  class ReadinessController {
    constructor(private readonly db: Database) {}

    @Answers(`${name}.ready`)
    async ready() {
      await this.db.query('select 1');
    }
  }
  return ReadinessController;
}
