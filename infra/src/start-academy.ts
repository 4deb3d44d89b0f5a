import type { ServiceName } from '@academy/contracts';
import { Bus, catchUp, replay } from '@academy/event-sourcing';
import { Door, startGateway } from '@academy/gateway';
import {
  Clock,
  connect,
  Log,
  Notices,
  Services,
  type Connections,
  type Endpoint,
  type Settings,
} from '@academy/platform';
import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { SHIPPED_COURSE, WEB_ROOT } from './paths';
import { SERVICES } from './services';
import { Shutdown } from './shutdown';
import { startService, type RunningService } from './start-service';

export interface Academy {
  /** With the port that was taken, if `PORT` was 0. */
  settings: Settings;
  connections: Connections;
  stop(): Promise<void>;
}

/** Starts the gateway and every service in this process. If it fails, nothing is left running. */
export async function startAcademy(given: Settings, clock = new Clock()): Promise<Academy> {
  const shutdown = new Shutdown();
  try {
    const door = await Door.listen(given);
    shutdown.add(() => door.close());

    const settings = given.with({
      PORT: door.port,
      COURSE_DIR: given.COURSE_DIR ?? SHIPPED_COURSE,
    });
    const log = Log.for(settings);
    const platform = { settings, clock, log, notices: new Notices() };
    const connections = await connect(settings, log);
    shutdown.add(() => connections.close());

    // Only one process can hold this port, and its successor after a crash need not wait.
    const holder = settings.DATABASE_URL
      ? `${hostname()} ${settings.HOST}:${door.port}`
      : 'embedded';
    const wiring = { connections, bus: new Bus(), secret: randomUUID(), holder };
    const running: RunningService[] = [];
    const endpoints = new Map<ServiceName, Endpoint>();
    for (const definition of SERVICES) {
      const service = await startService(definition, platform, wiring);
      shutdown.add(() => service.stop());
      running.push(service);
      endpoints.set(definition.name, service.endpoint);
    }

    // No relay may run until every inbox is on the bus, and has asked for the history it lacks.
    for (const { db, inbox } of running) {
      await catchUp(db, inbox.types, async (types) => {
        for (const publisher of running) await replay(publisher.db, types);
      });
    }
    for (const service of running) service.startWorkers();

    const gatewayLog = log.of('gateway');
    const services = new Services(endpoints, wiring.secret, gatewayLog);
    shutdown.add(() => {
      services.close();
    });
    const gateway = await startGateway(
      { ...platform, log: gatewayLog },
      { door, services, webRoot: WEB_ROOT },
    );
    shutdown.add(() => gateway.stop());

    return { settings, connections, stop: () => shutdown.run() };
  } catch (error) {
    await shutdown.run().catch(() => undefined);
    throw error;
  }
}
