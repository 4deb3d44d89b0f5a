import { Database, HOUR } from '@academy/platform';
import { removeFolder, silentLog, temporaryFolder, testDatabase } from '@academy/testing';
import { randomUUID } from 'node:crypto';
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { SERVICES } from '../../services';
import { findJournals } from './find-journals';
import { JournalFolder } from './journal-folder';
import { JournalWriter } from './journal-writer';
import { JournalRepository } from './journal.repository';
import { selectJournals } from './select-journals';

const PATIENCE_MS = 60_000;
let connections, pool, repository, home, folder, writer, backedUp;

const writerFor = (path) => new JournalWriter(pool, path, silentLog);
const entriesFile = () => join(folder, 'journal', backedUp.id, 'entries.jsonl');

async function revoke(by = writer) {
  const id = randomUUID();
  await pool.query("insert into admin.journal_outbox (kind, ids) values ('api-key-revoked', $1)", [
    { id },
  ]);
  await by.flush(PATIENCE_MS);
  return id;
}

/** What a restore of the backup would make of it. */
async function selected({ folders = [], now = new Date() } = {}) {
  const { journals, warnings } = selectJournals(
    await findJournals(folders, backedUp),
    backedUp,
    now,
  );
  const revoked = journals.flatMap(({ entries }) => entries.map(({ ids }) => ids.id));
  return { revoked: [...new Set(revoked)], warnings: warnings.join() };
}

/** Goes on as an academy that was restored elsewhere. */
async function restoreInto(name) {
  await repository.startAfter((await repository.readState()).id);
  const { id, startedAt } = await repository.readState();
  const path = join(home, name, 'elsewhere');
  await new JournalFolder(folder, backedUp.id).addSuccessor({ id, startedAt, folder: path });
  return { path, writer: writerFor(path) };
}

beforeAll(async () => {
  connections = await testDatabase();
  pool = connections.pool;
  for (const service of SERVICES) await Database.open(pool, service);
  await pool.query(
    `insert into accounts.events (id, stream, version, type, key, data, time, request_id)
     values (gen_random_uuid(), 'first', 1, 'first', '', '{}', now(), '')`,
  );
  repository = new JournalRepository(pool);
});
afterAll(() => connections.close());
beforeEach(async () => {
  home = temporaryFolder();
  folder = join(home, 'data', 'backups');
  await pool.query('delete from admin.journal');
  await pool.query('delete from admin.journal_writers');
  await repository.startAfter((await repository.readState()).id);
  writer = writerFor(folder);
  await writer.flush(PATIENCE_MS);
  backedUp = await repository.readState();
});
afterEach(() => removeFolder(home));

it('is found in the folder that the backup names, even once DATA_DIR has been renamed', async () => {
  const revoked = [await revoke(), await revoke()];
  expect(await selected()).toEqual({ revoked, warnings: '' });

  renameSync(join(home, 'data'), join(home, 'data.old'));
  expect(await selected()).toEqual({ revoked, warnings: '' });
});

it("is not mistaken for another academy's", async () => {
  await revoke();
  backedUp = { ...backedUp, id: randomUUID(), academyId: randomUUID() };
  expect(await selected()).toEqual({ revoked: [], warnings: expect.stringContaining('not found') });
});

it('applies to a backup from before the academy kept one, though it cannot be whole', async () => {
  const revoked = [await revoke()];
  backedUp = { ...backedUp, id: randomUUID(), startedAt: new Date().toISOString(), folder: null };
  expect(await selected({ folders: [folder] })).toEqual({
    revoked,
    warnings: expect.stringContaining('kept no journal'),
  });
});

it('is written once by replicas that share a folder, and in full by one that has its own', async () => {
  const sharing = writerFor(folder);
  const apart = writerFor(join(home, 'apart'));
  const revoked = await Promise.all([writer, sharing, writer, sharing].map(revoke));
  await apart.flush(PATIENCE_MS);

  expect(readFileSync(entriesFile(), 'utf8').trim().split('\n')).toHaveLength(4);
  removeFolder(folder);
  const found = await selected({ folders: [join(home, 'apart')] });
  expect(found.revoked.toSorted()).toEqual(revoked.toSorted());
  expect(found.warnings).toBe('');
});

it.each([
  ['without its last line', (text) => text.slice(0, text.indexOf('\n') + 1)],
  ['cut within a line', (text) => text.slice(0, -5)],
  ['edited', (text) => text.replace('api-key-revoked', 'api-key-revoker')],
  ['given an id that is none', (text) => text.replace(/"ids":\{"id":"./, '"ids":{"id":"!')],
])('is not whole when it is %s, and the next start writes it anew', async (_, spoil) => {
  const revoked = [await revoke(), await revoke()];
  writeFileSync(entriesFile(), spoil(readFileSync(entriesFile(), 'utf8')));
  expect((await selected()).warnings).toContain('is damaged');

  await writerFor(folder).flush(PATIENCE_MS);
  expect(await selected()).toEqual({ revoked, warnings: '' });
});

it('drops what a write that was cut short has left', async () => {
  const first = await revoke();
  appendFileSync(entriesFile(), '{"id":"');
  expect(await selected()).toEqual({ revoked: [first], warnings: '' });

  const second = await revoke();
  expect(await selected()).toEqual({ revoked: [first, second], warnings: '' });
});

it('is known to be behind while it cannot be written, and then catches up', async () => {
  const blocker = join(folder, 'journal', backedUp.id, 'head.json.unfinished');
  mkdirSync(blocker);
  const revoked = [await revoke()];
  expect((await repository.readState()).error).toContain('Cannot write the journal');
  expect((await selected()).warnings).toContain('could not be written');

  rmSync(blocker, { recursive: true });
  await writer.flush(PATIENCE_MS);
  expect((await repository.readState()).error).toBeNull();
  expect(await selected()).toEqual({ revoked, warnings: '' });
});

it('prefers the fullest copy, and warns of one that is older than the backup', async () => {
  const copy = join(home, 'copy');
  cpSync(folder, copy, { recursive: true });
  const revoked = [await revoke()];
  expect(await selected({ folders: [copy] })).toEqual({ revoked, warnings: '' });

  backedUp = await repository.readState();
  removeFolder(folder);
  expect((await selected({ folders: [copy] })).warnings).toContain('older than the backup');
});

it('may be incomplete when it broke off long ago, unless the academy stopped then', async () => {
  const now = new Date(Date.now() + HOUR);
  expect((await selected({ now })).warnings).toContain('breaks off');

  await writer.stop(PATIENCE_MS);
  expect((await selected({ now })).warnings).toBe('');
});

it('may be incomplete when only its own replica stopped, and others ran on', async () => {
  await writerFor(join(home, 'apart')).flush(PATIENCE_MS);
  await writer.stop(PATIENCE_MS);
  expect((await selected({ now: new Date(Date.now() + HOUR) })).warnings).toContain('breaks off');
});

it('ends when the replicas that share it stop together, though one was killed earlier', async () => {
  const replicas = [writer, writerFor(folder), writerFor(folder)];
  await Promise.all(replicas.map(revoke));
  await pool.query("insert into admin.journal_writers values ($1, now() - interval '1 hour')", [
    randomUUID(),
  ]);
  await Promise.all(replicas.map((replica) => replica.stop(PATIENCE_MS)));
  expect((await selected({ now: new Date(Date.now() + HOUR) })).warnings).toBe('');
});

it('leads a second restore on to what the first restored academy revoked', async () => {
  const first = await revoke();
  await writer.stop(PATIENCE_MS);
  const restored = await restoreInto('restored');
  const second = await revoke(restored.writer);
  expect(await selected()).toEqual({ revoked: [first, second], warnings: '' });

  removeFolder(restored.path);
  expect((await selected()).warnings).toContain('The academy was restored at');
});

it('leaves out a trial restore that the academy itself outlived', async () => {
  await revoke((await restoreInto('trial')).writer);
  const own = new JournalFolder(folder, backedUp.id);
  const later = new Date(Date.now() + HOUR);
  await own.setHead({ ...(await own.head()), writtenAt: later.toISOString() });

  expect(await selected({ now: later })).toEqual({ revoked: [], warnings: '' });
});

it('is kept when the database is put back by other means', async () => {
  const revoked = [await revoke()];
  await pool.query('delete from admin.journal');
  revoked.push(await revoke());

  expect((await repository.readState()).id).not.toBe(backedUp.id);
  expect((await selected()).revoked).toEqual(revoked);
});
