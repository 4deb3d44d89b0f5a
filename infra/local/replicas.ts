import { SERVICE_NAMES } from '@academy/contracts';
import { OperatorError, type Environment } from '@academy/platform';
import { randomUUID } from 'node:crypto';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { addressesSetting, PARTS, type Part } from '../src/parts';
import type { Shutdown } from '../src/shutdown';
import { freePort } from './ports';
import { answersAt, Program } from './programs';

export interface Replica {
  part: Part;
  /** Its public address, if it is a gateway. */
  url: string;
  monitorUrl: string;
  program: Program;
}

export interface Layout {
  /** One of each, unless it says otherwise. */
  counts?: Partial<Record<Part, number>>;
  /** The port of the first gateway. */
  port?: number;
  env: Environment;
  /** What differs for each part's first replica. */
  envOfFirst?: Environment;
  /** What Node is given before `start`, if not just the built command. */
  nodeArguments?: string[];
}

/** The academy's own processes, on loopback, each with its log in `folder`. Nothing is started yet. */
export async function localReplicas(folder: string, shutdown: Shutdown, layout: Layout) {
  const places = [];
  for (const part of PARTS) {
    for (let number = 1; number <= (layout.counts?.[part] ?? 1); number++) {
      const port: number = (places.length === 0 && layout.port) || (await freePort());
      const own = number === 1 ? layout.envOfFirst : undefined;
      places.push({ part, name: `${part}-${number}`, own, port, monitorPort: await freePort() });
    }
  }

  const url = `http://127.0.0.1:${places[0]?.port}`;
  const shared: Environment = {
    DATA_DIR: folder,
    ...layout.env,
    HOST: '127.0.0.1',
  };
  // A setting that is empty, as in a copy of .env.example, is not set.
  shared.SERVICE_SECRET ||= randomUUID();
  shared.PUBLIC_URL ||= url;
  for (const service of SERVICE_NAMES) {
    const ports = places
      .filter(({ part }) => part === service)
      .map(({ port }) => `127.0.0.1:${port}`);
    shared[addressesSetting(service)] = ports.join(',');
  }

  const { nodeArguments = [resolve('dist/server/academy.js')] } = layout;
  const all = places.map(({ part, name, own, port, monitorPort }): Replica => {
    const monitorUrl = `http://127.0.0.1:${monitorPort}`;
    const ports = {
      PORT: String(port),
      SERVICE_PORT: String(port),
      MONITOR_PORT: String(monitorPort),
    };
    const program = new Program({
      name,
      command: process.execPath,
      args: [...nodeArguments, 'start', part],
      env: { ...shared, ...own, ...ports, MONITOR_HOST: '127.0.0.1' },
      cwd: folder,
      logFile: join(folder, `${name}.log`),
      probe: answersAt(`${monitorUrl}/health/ready`),
    });
    return { part, url: `http://127.0.0.1:${port}`, monitorUrl, program };
  });
  for (const { program } of all.toReversed()) shutdown.add(() => program.stop());

  return {
    url,
    all,
    of: (part: Part) => all.filter((replica) => replica.part === part),
    /** Starts them all at once, and waits until each can reach all that it depends on. */
    async start() {
      await Promise.all(all.map(({ program }) => program.start()));
      await untilHealthy(all);
    },
    /** Stops them all at once. That is quicker than `shutdown`, which lets the gateways finish first. */
    stop: () => Promise.all(all.map(({ program }) => program.stop())),
  };
}

export async function untilHealthy(replicas: Replica[]): Promise<void> {
  const deadline = performance.now() + 120_000;
  for (const { program, monitorUrl } of replicas) {
    for (;;) {
      const { down } = (await (await fetch(`${monitorUrl}/health/ready`)).json()) as {
        down: string[];
      };
      if (down.length === 0) break;
      if (performance.now() > deadline) {
        throw new OperatorError(
          `${program.options.name} cannot reach ${down.join(', ')}. See ${program.options.logFile}`,
        );
      }
      await sleep(200);
    }
  }
}
