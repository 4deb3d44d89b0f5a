import {
  adviceOnConnecting,
  connectToInspect,
  hasOwnSession,
  Log,
  type Settings,
} from '@academy/platform';
import { TLSSocket } from 'node:tls';
import type { Client, Pool, PoolClient } from 'pg';
import { SERVICES } from '../services';
import { fault, ok, warning, type Check, type Finding } from './check';
import { checkMigrations } from './database';
import { DiagnosticsRepository, type ServerInfo } from './diagnostics.repository';
import { describeFailure } from './reason';

const OLDEST_POSTGRES = 15;

export const postgres: Check = {
  subject: 'Database',
  reads: ['DATABASE_URL', 'DATABASE_CA_FILE'],
  remedy:
    'Start PostgreSQL, and check the host, port, user, password and database in DATABASE_URL.',
  async run(settings) {
    if (!settings.DATABASE_URL) return [];
    try {
      const log = Log.create(settings.copyWith({ LOG_LEVEL: 'silent' }));
      const connections = await connectToInspect(settings, log);
      return await inspect(connections.pool, settings).finally(() => connections.close());
    } catch (error) {
      const advice = adviceOnConnecting((error as Error).cause);
      return [fault(describeFailure(error, settings), advice ?? this.remedy)];
    }
  },
};

async function inspect(pool: Pool, settings: Settings): Promise<Finding[]> {
  const schemas = SERVICES.map(({ name }) => name);
  const server = await new DiagnosticsRepository(pool).readServerInfo(schemas);
  const name = `PostgreSQL ${server.version}`;
  const unusable = findServerFault(name, server);
  if (unusable) return [unusable];

  const client = await pool.connect();
  const isPooled = !hasOwnSession(client);
  const encryption = checkEncryption(client);
  client.release();
  return [
    await checkMigrations(isPooled ? `${name} behind a pooler` : name, pool),
    ...encryption,
    ...(isPooled ? [] : connectionShortage(server, settings)),
  ];
}

function findServerFault(name: string, server: ServerInfo): Finding | undefined {
  if (server.version < OLDEST_POSTGRES) {
    return fault(`${name} is too old.`, `Upgrade it to ${OLDEST_POSTGRES} or later.`);
  }
  if (server.isReadOnly)
    return fault(`${name} is read-only.`, 'Point DATABASE_URL at the primary.');
  if (server.encoding !== 'UTF8') {
    const remedy = "Use a database that was created with: encoding 'UTF8' template template0";
    return fault(`The database stores text as ${server.encoding}, not as Unicode.`, remedy);
  }
  if (server.hasSchemas) return undefined;
  const grant = 'As its owner, run: grant create on database <database> to <user>';
  return fault('The user may not create schemas in this database.', grant);
}

function checkEncryption(client: PoolClient): Finding[] {
  const { stream } = (client as unknown as Client).connection;
  if (!(stream instanceof TLSSocket)) return [];
  if (stream.authorized) return [ok('The connection is encrypted, and the certificate is valid.')];
  return [
    warning(
      "The connection is encrypted, but the server's certificate is not checked.",
      'Set DATABASE_CA_FILE, and use sslmode=verify-full in DATABASE_URL.',
    ),
  ];
}

function connectionShortage({ mostConnections }: ServerInfo, settings: Settings): Finding[] {
  const processes = settings.KAFKA_BROKERS ? SERVICES.length : 1;
  // The daily backup needs one of its own.
  const wanted = processes * settings.DATABASE_POOL_SIZE + 1;
  if (wanted <= mostConnections) return [];

  const size = Math.max(2, Math.floor((mostConnections - 1) / processes));
  return [
    warning(
      `The academy may open ${wanted} connections, and the server allows ${mostConnections}.`,
      `Set DATABASE_POOL_SIZE to ${size} or less, or put PgBouncer in front.`,
    ),
  ];
}
