import { SERVICE_NAMES, type ServiceName } from '@academy/contracts';
import { HttpListener } from '@academy/gateway';
import { Clock, connect, isOutage, SECOND, type Log, type Settings } from '@academy/platform';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  openBus,
  openDatabase,
  openGateway,
  openHost,
  openJournal,
  serve,
  startDailyBackups,
  type Host,
  type Running,
} from './host';
import { getAddresses, settingsFor, type Part } from './parts';
import { serviceNamed } from './services';
import { Shutdown } from './shutdown';
import { startService } from './start-service';

/** Starts one replica of one part. Whatever it depends on may start later. */
export function startPart(part: Part, given: Settings, log: Log): Promise<Running> {
  const settings = settingsFor(part, given);
  const secret = settings.SERVICE_SECRET ?? '';

  return Shutdown.onFailure(async (shutdown) => {
    const host = await openHost(settings, new Clock(), log, shutdown);
    await (part === 'gateway'
      ? startGatewayPart(host, secret)
      : startServicePart(part, host, secret));
    return serve(host);
  });
}

async function startGatewayPart(host: Host, secret: string): Promise<void> {
  const { settings } = host.platform;
  const listener = await HttpListener.listen(settings);
  host.shutdown.add(() => listener.close());

  const addresses = new Map(SERVICE_NAMES.map((name) => [name, getAddresses(name, settings)]));
  await openGateway(host, listener, secret, addresses);
}

async function startServicePart(name: ServiceName, host: Host, secret: string): Promise<void> {
  const { platform, shutdown } = host;
  const { HOST, SERVICE_PORT = 0 } = platform.settings;

  const connections = await openDatabase(host, () =>
    retryDuringOutage(platform.log, () => connect(platform.settings, platform.log)),
  );
  const dependencies = {
    connections,
    journal: openJournal(host, connections),
    bus: openBus(host),
    secret,
    endpoint: { host: HOST, port: SERVICE_PORT },
  };
  const running = await retryDuringOutage(platform.log, () =>
    startService(serviceNamed(name), platform, dependencies),
  );
  shutdown.add(() => running.stop());
  running.startWorkers();
  if (name === 'admin') startDailyBackups(host, connections);
}

async function retryDuringOutage<T>(log: Log, work: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await work();
    } catch (err) {
      if (!isOutage((err as Error).cause ?? err)) throw err;
      log.warn('Waiting for the database', { err });
      await sleep(SECOND);
    }
  }
}
