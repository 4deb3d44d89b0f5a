import { isFolderInUse, SECOND, Settings, type Endpoint } from '@academy/platform';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { resolve } from 'node:path';
import { fault, ok, type Check } from './check';

export const port: Check = {
  subject: 'Port',
  reads: ['HOST', 'PORT', 'DATABASE_URL', 'DATA_DIR'],
  remedy: "Set HOST to one of this machine's addresses, and PORT to 1024 or above.",
  async run({ HOST: host, PORT: port, DATABASE_URL, DATA_DIR }) {
    if (await isFree({ host, port })) return [ok(`${port} is free on ${host}.`)];

    const elsewhere = 'Stop it, or set another PORT.';
    const live = await health({ host, port }, 'live');
    if (!live?.ok || !live.headers.has('x-request-id')) {
      return [
        fault(`${port} is in use by something that does not answer as an academy.`, elsewhere),
      ];
    }
    if (!DATABASE_URL && !isFolderInUse(resolve(DATA_DIR))) {
      return [fault(`${port} is in use by an academy with other data.`, elsewhere)];
    }
    return (await health({ host, port }, 'ready'))?.ok
      ? [ok(`The academy is running on ${port}, and is ready.`)]
      : [
          fault(
            `The academy is running on ${port}, but is not ready.`,
            'A service is down, or cannot reach the database. Its log says which.',
          ),
        ];
  },
};

export const monitorPort: Check = {
  subject: 'Monitor port',
  reads: ['MONITOR_HOST', 'MONITOR_PORT'],
  remedy: "Set MONITOR_HOST to one of this machine's addresses, and MONITOR_PORT to a free port.",
  async run({ MONITOR_HOST: host, MONITOR_PORT: port, PORT }) {
    if (!port) return [];
    if (port === PORT) return [fault(`${port} is also PORT.`, 'Set another MONITOR_PORT.')];
    if (await isFree({ host, port })) return [ok(`${port} is free on ${host}.`)];

    return (await health({ host, port }, 'live'))?.ok
      ? [ok(`The academy is running on ${port}.`)]
      : [fault(`${port} is in use.`, 'Stop what is using it, or set another MONITOR_PORT.')];
  },
};

async function isFree(endpoint: Endpoint): Promise<boolean> {
  const server = createServer();
  try {
    await once(server.listen(endpoint), 'listening');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    throw error;
  } finally {
    server.close();
  }
}

function health({ host, port }: Endpoint, path: string): Promise<Response | undefined> {
  const { address } = new Settings().copyWith({ HOST: host, PORT: port });
  const options = { redirect: 'manual', signal: AbortSignal.timeout(4 * SECOND) } as const;
  return fetch(`${address}/health/${path}`, options).catch(() => undefined);
}
