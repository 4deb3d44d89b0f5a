import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from './ports';
import { accepts, findProgram, Program, unprivileged } from './programs';

const HOW_TO_INSTALL =
  'Install PgBouncer: "apt-get install pgbouncer" or "brew install pgbouncer".';

/**
 * The system's PgBouncer in transaction pooling, in front of every database of that server. But for
 * `changes`, it has its default settings. Its `url` is `serverUrl` at its own port.
 */
export async function localPgBouncer(
  folder: string,
  serverUrl: string,
  changes: Record<string, string | number> = {},
) {
  const url = new URL(serverUrl);
  const port = await freePort();
  const file = join(folder, 'pgbouncer.ini');
  const users = join(folder, 'pgbouncer-users.txt');
  const settings = {
    listen_addr: '127.0.0.1',
    listen_port: port,
    unix_socket_dir: '',
    auth_type: 'trust',
    auth_file: users,
    pool_mode: 'transaction',
    ...changes,
  };
  const lines = [
    '[databases]',
    `* = host=${url.hostname} port=${url.port}`,
    '[pgbouncer]',
    ...Object.entries(settings).map((pair) => pair.join(' = ')),
  ];
  writeFileSync(file, `${lines.join('\n')}\n`);
  writeFileSync(users, `"${url.username}" ""\n`);

  const program = new Program({
    name: 'PgBouncer',
    command: findProgram('pgbouncer', HOW_TO_INSTALL, ['/usr/sbin']),
    args: [file],
    logFile: join(folder, 'pgbouncer.log'),
    ...unprivileged(),
    // From version 1.23, SIGTERM waits for its clients to leave.
    stopSignal: 'SIGKILL',
    probe: accepts(port),
  });
  url.port = String(port);
  return { url: url.href, program };
}
