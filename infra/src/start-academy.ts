import type { ServiceName } from '@academy/contracts';
import { HttpListener } from '@academy/gateway';
import { Clock, type Log, type Connections, type Endpoint, type Settings } from '@academy/platform';
import { randomUUID } from 'node:crypto';
import {
  openBus,
  openDatabase,
  openGateway,
  openHost,
  openJournal,
  serve,
  startDailyBackups,
  type Running,
} from './host';
import { SERVICES } from './services';
import { Shutdown } from './shutdown';
import { startService, type RunningService } from './start-service';

export interface Academy extends Running {
  connections: Connections;
}

/** Starts the gateway and every service in this process. */
export function startAcademy(given: Settings, log: Log, clock = new Clock()): Promise<Academy> {
  return Shutdown.onFailure(async (shutdown) => {
    const listener = await HttpListener.listen(given);
    shutdown.add(() => listener.close());

    const settings = given.copyWith({ PORT: listener.port });
    const host = await openHost(settings, clock, log, shutdown);
    // Other processes share the data then, and this gateway pings none but its own services.
    if (settings.REDIS_URL) host.platform.cache.notices.markGap(Infinity);
    const connections = await openDatabase(host);
    const journal = openJournal(host, connections);
    const dependencies = { connections, journal, bus: openBus(host), secret: randomUUID() };

    const running: RunningService[] = [];
    const addresses = new Map<ServiceName, Endpoint[]>();
    for (const definition of SERVICES) {
      const service = await startService(definition, host.platform, dependencies);
      shutdown.add(() => service.stop());
      running.push(service);
      addresses.set(definition.name, [service.endpoint]);
    }
    // No relay may run until every inbox is on the bus.
    for (const service of running) service.startWorkers();

    await openGateway(host, listener, dependencies.secret, addresses);
    await journal.flush();
    startDailyBackups(host, connections);
    return { ...serve(host), connections };
  });
}
