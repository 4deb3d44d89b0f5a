import { Database, DAY, HOUR, MINUTE, readSettings } from '@academy/platform';
import {
  removeFolder,
  silentLog,
  temporaryFolder,
  TestClock,
  testDatabase,
} from '@academy/testing';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { backups as check } from '../../doctor/backups';
import { SERVICES } from '../../services';
import { BackupScheduleRepository } from './backup-schedule.repository';
import { DailyBackupWorker } from './daily-backup.worker';

let connections, clock, settings;

const writeFile = async (file) => writeFileSync(file, '');
const files = () => readdirSync(settings.backupFolder).sort();
const days = () =>
  files()
    .map((name) => /^daily-2020-03-(\d\d)/.exec(name)?.[1])
    .filter(Boolean);

function replica(backUp = writeFile) {
  return new DailyBackupWorker(connections.pool, { settings, clock, log: silentLog }, backUp);
}

async function after(milliseconds, ...replicas) {
  clock.advance(milliseconds);
  await Promise.all(replicas.map((each) => each.runIfDue()));
}

beforeAll(async () => {
  connections = await testDatabase();
  for (const service of SERVICES) await Database.open(connections.pool, service);
});
afterAll(() => connections.close());
beforeEach(async () => {
  clock = new TestClock('2020-03-01T12:00:00Z');
  settings = readSettings({ BACKUP_DIR: temporaryFolder(), BACKUPS_KEPT: '2' });
  await new BackupScheduleRepository(connections.pool).reset();
});
afterEach(() => removeFolder(settings.backupFolder));

it('makes one backup a day for all replicas, and none during the start', async () => {
  const made = [];
  const replicas = [1, 2, 3].map(() => replica(async (file) => void made.push(file)));

  await after(0, ...replicas);
  expect(made).toHaveLength(0);
  await after(MINUTE, ...replicas);
  await after(23 * HOUR, ...replicas);
  expect(made).toHaveLength(1);
  await after(HOUR, ...replicas);
  expect(made).toHaveLength(2);
});

it("keeps the newest, and removes no backup of an operator's or of another academy", async () => {
  const others = ['daily-2019-01-01T120000Z-abcdef12.backup', 'monday.backup'];
  const killed = 'daily-2019-01-01T120000Z-00000000.backup.1a2b3c4d.unfinished';
  for (const name of [...others, killed]) await writeFile(join(settings.backupFolder, name));

  const backups = replica();
  for (let day = 0; day < 4; day++) await after(DAY, backups);
  expect(days()).toEqual(['04', '05']);
  expect(files().filter((name) => !name.includes('2020'))).toEqual(others);
});

it('removes nothing when a backup fails, tells the doctor, and tries again in an hour', async () => {
  const working = replica();
  const failing = replica(() => Promise.reject(new Error('Disk is full')));
  await after(DAY, working);
  await after(DAY, working);
  await after(DAY, failing);
  await after(30 * MINUTE, working);

  expect(days()).toEqual(['02', '03']);
  expect(await check.run(settings)).toMatchObject([
    { status: 'warning', text: expect.stringMatching(/^The last is [\d,]+ days old/) },
    { status: 'fault', text: 'The last try failed: Disk is full' },
  ]);

  await after(30 * MINUTE, working);
  expect(days()).toEqual(['03', '04']);
  expect(await check.run(settings)).toHaveLength(1);
});

// The embedded database has one connection, so nothing in it can wait for a lock.
const onServer = process.env.TEST_DATABASE_URL ? it : it.skip;

onServer('gives way to a migration that its locks would hold up', async () => {
  const { pool } = connections;
  let migrating;
  const holding = replica(async (_file, _settings, signal) => {
    const client = await pool.connect();
    await client.query('begin; lock accounts.links in access share mode');
    migrating = pool.query('begin; lock accounts.links; commit');
    await once(signal, 'abort');
    await client.query('rollback').finally(() => client.release());
    throw new Error('Aborted');
  });
  await after(MINUTE, holding);
  await migrating;

  await after(MINUTE, replica());
  expect(files()).toEqual([expect.stringMatching(/^daily-/)]);
});

it('gives up a backup when the academy stops, and makes it after the next start', async () => {
  const stopping = replica(async (_file, _settings, signal) => {
    const aborted = once(signal, 'abort');
    await stopping.stop();
    await aborted;
    throw new Error('Aborted');
  });
  await after(MINUTE, stopping);
  expect(files()).toEqual([]);

  await after(MINUTE, replica());
  expect(days()).toEqual(['01']);
});
