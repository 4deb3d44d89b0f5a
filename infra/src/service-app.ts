import {
  EventLog,
  EventStore,
  FeatureRegistry,
  PrivateMessages,
  upgradeProjections,
  type Service,
} from '@academy/event-sourcing';
import {
  CallErrorFilter,
  Database,
  JobQueue,
  JobRepository,
  LiveUpdatesService,
  MailQueue,
  MailerService,
  MailRepository,
  platformProviders,
  type Platform,
} from '@academy/platform';
import { Module, type DynamicModule, type INestMicroservice } from '@nestjs/common';
import { APP_FILTER, DiscoveryModule, NestFactory } from '@nestjs/core';
import type { CustomTransportStrategy } from '@nestjs/microservices';
import { personalDataController } from './personal-data.controller';
import { systemController } from './system.controller';

interface AppOptions {
  /** Takes the service's calls. A command that only works on the data has none. */
  server?: CustomTransportStrategy;
  /** Called when a transaction that appended events has committed. */
  onAppend?: () => void;
}

/**
 * Makes a service's providers, and brings its projections up to date. Unlike an application
 * context, a microservice runs no start-up hook until it listens, so nothing is running yet.
 */
export async function createServiceApp(
  service: Service,
  platform: Platform,
  db: Database,
  { server, onAppend = () => undefined }: AppOptions = {},
): Promise<INestMicroservice> {
  const app = await NestFactory.createMicroservice(coreModule(service, platform, db, onAppend), {
    ...(server && { strategy: server }),
    logger: false,
    abortOnError: false,
  });
  await upgradeProjections(db, app.get(FeatureRegistry).projections, platform.log);
  return app;
}

@Module({})
class CoreModule {}

/** What every feature module can inject without importing anything. */
function coreModule(
  service: Service,
  platform: Platform,
  db: Database,
  onAppend: () => void,
): DynamicModule {
  const shared = [
    ...platformProviders(platform),
    { provide: Database, useValue: db },
    {
      provide: EventStore,
      inject: [FeatureRegistry],
      useFactory: (features: FeatureRegistry) =>
        new EventStore(db, platform.clock, features, onAppend),
    },
    EventLog,
    FeatureRegistry,
    JobQueue,
    JobRepository,
    LiveUpdatesService,
    MailQueue,
    MailerService,
    MailRepository,
    PrivateMessages,
  ];
  return {
    module: CoreModule,
    global: true,
    imports: [DiscoveryModule, service.module],
    controllers: [systemController(service.name), personalDataController(service.name)],
    providers: [...shared, { provide: APP_FILTER, useValue: new CallErrorFilter(platform.log) }],
    exports: shared,
  };
}
