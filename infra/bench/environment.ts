import type { ServiceStatus } from '@academy/contracts';
import { TEST_SETTINGS } from '@academy/testing/admin';
import { Client } from '@academy/testing/client';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../local/ports';
import { localPostgres } from '../local/postgres';
import { answersAt, Program } from '../local/programs';
import { localReplicas } from '../local/replicas';
import { localServers } from '../local/servers';
import type { Shutdown } from '../src/shutdown';

export const MODES = ['server', 'embedded', 'cluster'] as const;
export type Mode = (typeof MODES)[number];

/** The limiter counts every request as usual, against limits too high to reach. */
const SETTINGS = { ...TEST_SETTINGS, RATE_LIMIT_FACTOR: '1000000' };

export interface Environment {
  folder: string;
  floorUrl: string;
  url: string;
  /** The academy's, unless it is embedded. */
  databaseUrl?: string;
  processes: { program: Program; monitorUrl: string }[];
  /** Resolves when every event has been consumed. */
  settle: () => Promise<void>;
}

/** Starts the floor, and the academy in one of its modes. */
export async function startEnvironment(
  mode: Mode,
  folder: string,
  shutdown: Shutdown,
  ownSettings: object = {},
): Promise<Environment> {
  async function serve(name: string, args: string[], readyPath: string, settings: object) {
    const port = await freePort();
    const monitorPort = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const program = new Program({
      name,
      command: process.execPath,
      args,
      cwd: folder,
      probe: answersAt(url + readyPath),
      env: {
        ...SETTINGS,
        ...ownSettings,
        ...settings,
        PORT: String(port),
        MONITOR_PORT: String(monitorPort),
      },
      logFile: join(folder, `${name}.log`),
    });
    shutdown.add(() => program.stop());
    await program.start();
    return { url, all: [{ program, monitorUrl: `http://127.0.0.1:${monitorPort}` }] };
  }

  async function cluster() {
    const servers = await localServers(folder, shutdown);
    const replicas = await localReplicas(folder, shutdown, {
      env: { ...SETTINGS, ...ownSettings, ...servers.env },
    });
    await Promise.all([servers.start(), replicas.start()]);
    return { ...replicas, database: { DATABASE_URL: servers.env.DATABASE_URL } };
  }

  async function oneProcess() {
    const postgres = await localPostgres(folder);
    shutdown.add(() => postgres.program.stop());
    await postgres.program.start();
    const database = { DATABASE_URL: postgres.url };
    const command = [resolve('dist/server/academy.js'), 'start'];
    const academy = await serve(
      'academy',
      command,
      '/health/ready',
      mode === 'server' ? database : {},
    );
    return { ...academy, database };
  }

  const { url, all, database } = await (mode === 'cluster' ? cluster() : oneProcess());
  const floor = await serve('floor', [resolve('dist/server/floor.js')], '/progress/0', database);
  const admin = await Client.admin(url);

  async function isIdle(): Promise<boolean> {
    const services = await admin.read<ServiceStatus[]>('/api/admin/system');
    return services.every(({ workload }) => workload?.outbox === 0 && workload.inbox === 0);
  }
  const onKafka = () => (mode === 'cluster' ? readMetric(all, 'academy_consumer_lag_events') : 0);

  return {
    folder,
    floorUrl: floor.url,
    url,
    processes: all,
    databaseUrl: mode === 'embedded' ? undefined : database.DATABASE_URL,
    async settle() {
      // Twice, as an event can pass from one queue to the next while they are being read.
      while (!(await isIdle()) || (await onKafka()) > 0 || !(await isIdle())) await sleep(20);
    },
  };
}

export const RESIDENT = 'process_resident_memory_bytes';

/** The sum of a metric over these processes. */
export async function readMetric(
  processes: Environment['processes'],
  name: string,
): Promise<number> {
  const pages = await Promise.all(
    processes.map(async ({ monitorUrl }) => (await fetch(`${monitorUrl}/metrics`)).text()),
  );
  const samples = pages.join('\n').matchAll(new RegExp(`^${name}(?:\\{.*\\})? (\\S+)$`, 'gm'));
  return Array.from(samples).reduce((sum, [, value]) => sum + Number(value), 0);
}
