import {
  Consumer,
  EventStore,
  Inbox,
  Relay,
  subscriptionsOf,
  type Bus,
  type Service,
} from '@academy/event-sourcing';
import {
  CallServer,
  Database,
  Jobs,
  SECOND,
  Worker,
  type Connections,
  type Endpoint,
  type Platform,
} from '@academy/platform';
import { NestFactory } from '@nestjs/core';
import { serviceModule } from './service-module';

export interface Wiring {
  connections: Connections;
  bus: Bus;
  /** Proves to a service that a call comes from the gateway. */
  secret: string;
  /** Names this process in leases. */
  holder: string;
}

export interface RunningService {
  db: Database;
  inbox: Inbox;
  endpoint: Endpoint;
  /** Starts relaying, consuming and running jobs. */
  startWorkers(): void;
  stop(): Promise<void>;
}

/** Commits wake the workers. Polling only catches what another process, or a crash, left behind. */
const POLL_MS = SECOND;

/** Migrates a service's schema, and has it answer calls on a loopback port. */
export async function startService(
  service: Service,
  shared: Platform,
  { connections, bus, secret, holder }: Wiring,
): Promise<RunningService> {
  const log = shared.log.of(service.name);
  const platform = { ...shared, log };
  const worker = (name: string, job: { step(): Promise<boolean> }) =>
    new Worker({ name, log, pollMs: POLL_MS, step: () => job.step() });

  const db = await Database.open(connections.pool, service);
  const relay = new Relay(db, bus, holder);
  const relaying = worker('relay', relay);
  const store = new EventStore(db, platform.clock, service.projections, () => {
    relaying.wake();
  });

  const server = new CallServer({ host: '127.0.0.1', port: 0 }, secret);
  const app = await NestFactory.createMicroservice(serviceModule(service, platform, db, store), {
    strategy: server,
    logger: false,
    abortOnError: false,
  });
  await app.listen();

  const reactions = service.reactions.map((reaction) => app.get(reaction));
  const handlers = { projections: service.projections, reactions };
  const inbox = new Inbox(db, subscriptionsOf(db, handlers), () => {
    consuming.wake();
  });
  const consuming = worker('consumer', new Consumer(db, inbox, handlers, log));
  bus.subscribe(inbox);

  const workers = [relaying, consuming, ...app.get(Jobs).workers];
  return {
    db,
    inbox,
    endpoint: server.endpoint,
    startWorkers() {
      for (const each of workers) each.start();
    },
    async stop() {
      await server.drain();
      await app.close();
      await Promise.all(workers.map((each) => each.stop()));
      await relay.release();
    },
  };
}
