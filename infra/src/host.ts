import { SERVICE_NAMES, type ServiceName } from '@academy/contracts';
import { InProcessBus, KafkaBus, type Bus } from '@academy/event-sourcing';
import { startGateway, type HttpListener } from '@academy/gateway';
import {
  Cache,
  connect,
  Metrics,
  Monitor,
  pingDatabase,
  RedisCache,
  ServiceClient,
  type Clock,
  type Connections,
  type Endpoint,
  type Log,
  type Platform,
  type Settings,
} from '@academy/platform';
import { Logger } from '@nestjs/common';
import { DailyBackupWorker } from './backup/daily/daily-backup.worker';
import { JournalWriter } from './backup/journal/journal-writer';
import { WEB_ROOT } from './paths';
import type { Shutdown } from './shutdown';

// The pieces that a process is made of. The settings choose between the two kinds of each.

export interface Host {
  platform: Platform;
  monitor: Monitor;
  shutdown: Shutdown;
}

export async function openHost(
  settings: Settings,
  clock: Clock,
  log: Log,
  shutdown: Shutdown,
): Promise<Host> {
  const { MONITOR_HOST, MONITOR_PORT, REDIS_URL, REDIS_CA_FILE, CLUSTER_NAME } = settings;
  // Nest's own logger writes plain text.
  Logger.overrideLogger(false);
  const metrics = new Metrics();
  const monitor = new Monitor(metrics);
  shutdown.add(() => monitor.close());
  if (MONITOR_PORT !== undefined) await monitor.listen({ host: MONITOR_HOST, port: MONITOR_PORT });

  const redis = REDIS_URL
    ? new RedisCache({ url: REDIS_URL, ca: REDIS_CA_FILE }, CLUSTER_NAME, log)
    : undefined;
  if (redis) {
    monitor.dependOn({ name: 'redis', essential: false, isUp: () => redis.isUp });
    shutdown.add(() => {
      redis.close();
    });
  }
  return {
    platform: { settings, clock, log, metrics, cache: redis ?? new Cache() },
    monitor,
    shutdown,
  };
}

/** `open` may wait for a database that is not there yet, which is reported as down meanwhile. */
export async function openDatabase(
  { platform, monitor, shutdown }: Host,
  open = () => connect(platform.settings, platform.log),
): Promise<Connections> {
  let connections: Connections | undefined = undefined;
  const isUp = () => (connections ? pingDatabase(connections) : false);
  monitor.dependOn({ name: 'database', essential: true, isUp });

  const opened = await open();
  shutdown.add(() => opened.close());
  connections = opened;
  return opened;
}

/** Open it before the services, so that it stops after their last commit. */
export function openJournal({ platform, shutdown }: Host, { pool }: Connections): JournalWriter {
  const journal = new JournalWriter(pool, platform.settings.backupFolder, platform.log);
  shutdown.add(() => journal.stop());
  journal.start();
  return journal;
}

export function startDailyBackups({ platform, shutdown }: Host, { pool }: Connections): void {
  const backups = new DailyBackupWorker(pool, platform);
  shutdown.add(() => backups.stop());
  backups.start();
}

export function openBus({ platform, monitor, shutdown }: Host): Bus {
  if (!platform.settings.KAFKA_BROKERS) return new InProcessBus();

  const bus = new KafkaBus(platform);
  shutdown.add(() => bus.close());
  // Not essential: commands go on without it, and their events wait in the outbox.
  monitor.dependOn({ name: 'kafka', essential: false, isUp: () => bus.isUp() });
  return bus;
}

/** Those whose answers the gateway keeps until a notice comes. */
const CACHED_SERVICES = ['accounts', 'catalogue', 'payments'];

export async function openGateway(
  { platform, monitor, shutdown }: Host,
  listener: HttpListener,
  secret: string,
  addresses: Map<ServiceName, Endpoint[]>,
): Promise<void> {
  const log = platform.log.child('gateway');
  const onPossibleGap = (service: string) => {
    if (CACHED_SERVICES.includes(service)) platform.cache.notices.markGap();
  };
  const services = new ServiceClient(addresses, { secret, log, onPossibleGap });
  shutdown.add(() => {
    services.close();
  });
  await services.start();

  for (const service of SERVICE_NAMES) {
    monitor.dependOn({
      name: service,
      essential: false,
      isUp: () => services.reachable(service) > 0,
    });
    platform.metrics.sample(() => {
      platform.metrics.replicas.set({ service }, services.reachable(service));
    });
  }
  const gateway = await startGateway(
    { ...platform, log },
    { listener, services, webRoot: WEB_ROOT },
  );
  shutdown.add(() => gateway.stop());
}

export interface Running {
  /** With the port that was taken, if `PORT` was 0. */
  settings: Settings;
  stop(): Promise<void>;
}

/** Reports the process as ready, until it is told to stop. */
export function serve({ platform, monitor, shutdown }: Host): Running {
  monitor.serving = true;
  shutdown.add(() => (monitor.serving = false));
  return { settings: platform.settings, stop: () => shutdown.run() };
}
