import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chownSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { freePort } from './ports';
import { findProgram, Program, unprivileged } from './programs';

const HOW_TO_INSTALL =
  'Install PostgreSQL 15 or later: "apt-get install postgresql" or "brew install postgresql".';

/** Debian keeps the server's programs off PATH, in a folder for each version. */
function debianFolders(): string[] {
  const root = '/usr/lib/postgresql';
  const versions = existsSync(root) ? readdirSync(root) : [];
  return versions
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(root, version, 'bin'));
}

function isWorldTraversable(folder: string): boolean {
  const open = (statSync(folder).mode & 0o001) !== 0;
  return open && (dirname(folder) === folder || isWorldTraversable(dirname(folder)));
}

/** For a checkout under /root, which the user that PostgreSQL runs as cannot enter. */
function chooseFallbackFolder(folder: string): string {
  const data = `/var/tmp/academy-postgres-${createHash('sha1').update(folder).digest('hex').slice(0, 8)}`;
  console.log(`PostgreSQL may not enter ${folder}, so its data is in ${data}`);
  return data;
}

/** The system's PostgreSQL on loopback, with its data in `folder`. `changes` are `name=value`. */
export async function localPostgres(folder: string, changes: string[] = []) {
  const [initdb, postgres] = ['initdb', 'postgres'].map((name) =>
    findProgram(name, HOW_TO_INSTALL, debianFolders()),
  ) as [string, string];
  const user = unprivileged();
  const data =
    user && !isWorldTraversable(folder) ? chooseFallbackFolder(folder) : join(folder, 'postgres');
  const port = await freePort();
  const url = `postgres://academy@127.0.0.1:${port}/postgres`;

  if (!existsSync(join(data, 'PG_VERSION'))) {
    mkdirSync(data, { recursive: true, mode: 0o700 });
    if (user) chownSync(data, user.uid, user.gid);
    const args = ['--username=academy', '--auth=trust', '--encoding=UTF8', '--locale=C', data];
    execFileSync(initdb, args, { ...user, cwd: data, stdio: 'pipe' });
  }

  const settings = [
    `port=${port}`,
    'listen_addresses=127.0.0.1',
    'unix_socket_directories=',
    'max_connections=400',
    ...changes,
  ];
  const program = new Program({
    name: 'PostgreSQL',
    command: postgres,
    args: ['-D', data, ...settings.flatMap((setting) => ['-c', setting])],
    logFile: join(folder, 'postgres.log'),
    cwd: data,
    ...user,
    // Its "fast" shutdown, which does not wait for clients to leave.
    stopSignal: 'SIGINT',
    async probe() {
      const client = new pg.Client(url).on('error', () => undefined);
      await client.connect();
      await client.end();
    },
  });
  return { url, program };
}
