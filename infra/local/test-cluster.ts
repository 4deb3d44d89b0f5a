// Starts a throw-away cluster, and runs Jest with its addresses in the environment.
import { TEST_SETTINGS } from '@academy/testing/admin';
import { temporaryFolder } from '@academy/testing/temporary-folder';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { runCommand } from '../src/run-command';
import { localPgBouncer } from './pgbouncer';
import { localReplicas } from './replicas';
import { withScratchFolder } from './scratch-folder';
import { localServers } from './servers';

const JEST = [
  '--max-semi-space-size=64',
  '--experimental-vm-modules',
  '--disable-warning=ExperimentalWarning',
  'node_modules/jest/bin/jest.js',
  '--config=e2e/cluster/jest.config.js',
  '--maxWorkers=2',
];

const folder = temporaryFolder();

await runCommand(() =>
  withScratchFolder(folder, async (shutdown) => {
    console.log('Starting a cluster...');
    const servers = await localServers(folder, shutdown);
    const pooler = await localPgBouncer(folder, servers.env.DATABASE_URL);
    shutdown.add(() => pooler.program.stop());
    // As for someone who has copied the example settings.
    const example = parseEnv(readFileSync('.env.example', 'utf8'));
    const env = { ...example, ...TEST_SETTINGS, DATA_DIR: folder, ...servers.env };
    const replicas = await localReplicas(folder, shutdown, {
      counts: { accounts: 2, progress: 2 },
      env,
      // So the API suite runs every service through PgBouncer, and the two busiest directly too.
      envOfFirst: { DATABASE_URL: pooler.url },
    });
    shutdown.add(() => replicas.stop());
    // PgBouncer waits 15 s before it tries again a server that was not there.
    await Promise.all([servers.start().then(() => pooler.program.start()), replicas.start()]);

    const jest = spawn(process.execPath, [...JEST, ...process.argv.slice(2)], {
      stdio: 'inherit',
      env: {
        ...process.env,
        ACADEMY_URL: replicas.url,
        TEST_DATABASE_URL: servers.env.DATABASE_URL,
        TEST_REDIS_URL: servers.env.REDIS_URL,
        TEST_KAFKA_BROKERS: servers.env.KAFKA_BROKERS,
      },
    });
    const [code] = (await once(jest, 'exit')) as [number | null];
    process.exitCode = code ?? 1;
  }),
);
