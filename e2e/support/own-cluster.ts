import { removeFolder, temporaryFolder, TEST_SETTINGS } from '@academy/testing';
import { AcademyProcess, toNodeArguments } from '@academy/testing/academy-process';
import { scratchDatabase } from '@academy/testing/scratch-database';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import pg from 'pg';
import { localReplicas } from '../../infra/local/replicas';
import { Shutdown } from '../../infra/src/shutdown';
import { COURSE_DIR } from './tiny-course';

/** Replicas that run the command as `AcademyProcess` does, which starts far sooner. */
export async function testReplicas(folder, shutdown, layout) {
  const nodeArguments = toNodeArguments();
  const replicas = await localReplicas(folder, shutdown, { ...layout, nodeArguments });
  shutdown.add(() => replicas.stop());
  return replicas;
}

/**
 * Processes, a database and topics for one test file alone, on the suite's shared servers.
 * It has the tiny course.
 */
export function ownCluster(counts, overrides = {}) {
  const folder = temporaryFolder();
  const shutdown = new Shutdown();
  const cluster = { folder, shutdown };

  beforeAll(async () => {
    shutdown.add(() => removeFolder(folder));
    const database = await scratchDatabase();
    shutdown.add(() => database.drop());
    const env = {
      ...TEST_SETTINGS,
      ...database.env,
      COURSE_DIR,
      REDIS_URL: process.env.TEST_REDIS_URL,
      KAFKA_BROKERS: process.env.TEST_KAFKA_BROKERS,
      CLUSTER_NAME: `test-${randomUUID()}`,
      ...overrides,
    };

    const replicas = await testReplicas(folder, shutdown, { counts, env });
    await replicas.start();
    const pool = new pg.Pool({ connectionString: env.DATABASE_URL, max: 2 });
    shutdown.add(() => pool.end());

    Object.assign(cluster, replicas, {
      env,
      pool,
      query: async (sql, values) => (await pool.query(sql, values)).rows,
      async command(...args) {
        const run = new AcademyProcess(args, env, folder);
        return { code: await run.exited, output: run.output };
      },
    });
  });
  afterAll(() => shutdown.run());

  return cluster;
}

export const readLog = ({ program }) =>
  readFileSync(program.options.logFile, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

/** The sum of the samples whose name and labels begin with this. NaN if there are none. */
export async function metric({ monitorUrl }, prefix) {
  const lines = (await (await fetch(`${monitorUrl}/metrics`)).text()).split('\n');
  const values = lines
    .filter((line) => line.startsWith(prefix))
    .map((line) => Number(line.split(' ').at(-1)));
  return values.length > 0 ? values.reduce((sum, value) => sum + value) : NaN;
}

/** The same user, at another gateway. */
export const through = ({ url }, client) =>
  Object.assign(new client.constructor(url), { cookie: client.cookie, user: client.user });
