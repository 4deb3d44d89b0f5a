import { backUp, restoreBackup } from '@academy/infra';
import { connect, readSettings } from '@academy/platform';
import {
  Client,
  dataFolder,
  eventually,
  removeFolder,
  silentLog,
  temporaryFolder,
} from '@academy/testing';
import { AcademyProcess } from '@academy/testing/process';
import { execFileSync } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { academyWithClock } from '../support/academy-with-clock';
import { command } from '../support/command';

// Copies of one data folder share a journal, and a restore would find those of other tests.
const academy = academyWithClock({}, { isFirstStart: true });
const home = temporaryFolder();
const file = join(home, 'academy.backup');
const settingsFor = (DATA_DIR) => readSettings({ DATA_DIR });
const copies = () => readdirSync(join(academy.env.DATA_DIR, 'copies'));
const readUnzipped = (path) => gunzipSync(readFileSync(path)).toString();
const WRITTEN_BY_RESTORE =
  /^\{"(sequences|table":"\w+\.(\w*outbox|journal|backup_state|feed_gaps|order_searches))"/;
let target, result, earlier, during;

beforeAll(async () => {
  target = await dataFolder();
  await academy.query("insert into catalogue.files values ('public', 'big', 'video/mp4', $1)", [
    randomBytes(2_000_000),
  ]);
  earlier = await Client.learner(academy.url);

  void command(['backup', 'academy.backup'], academy.env, home).then((ended) => (result = ended));
  for (during = 0; !result; during++) {
    await (await Client.learner(academy.url)).complete('counting', 'a');
    await sleep(200);
  }
});
afterAll(() => [home, target].forEach(removeFolder));

it('backs up an academy that goes on answering, to a private file', () => {
  expect(result).toEqual({ code: 0, output: expect.stringContaining(`Saved ${file}`) });
  expect(during).toBeGreaterThan(0);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(readdirSync(home)).toEqual(['academy.backup']);
  expect(copies()).toEqual(['lock']);
});

it('replaces no file, and makes no academy where there is none', async () => {
  const before = readFileSync(file);
  const own = settingsFor(academy.env.DATA_DIR);
  const nowhere = settingsFor(join(home, 'nowhere'));

  await expect(backUp(file, own, silentLog)).rejects.toThrow('exists already');
  await expect(backUp(join(home, 'a', 'b'), own, silentLog)).rejects.toThrow('Cannot write');
  await expect(backUp(join(home, 'b'), nowhere, silentLog)).rejects.toThrow('There is no academy');
  expect(readFileSync(file).equals(before)).toBe(true);
  expect(readdirSync(home)).toEqual(['academy.backup']);
});

it('removes the copy that a killed backup has left', async () => {
  mkdirSync(join(academy.env.DATA_DIR, 'copies', 'left.ready'));
  await eventually(() => expect(copies()).toEqual(['lock']));
});

describe('an archive is refused before the target is touched', () => {
  const flipped = (bytes, at) => Buffer.from(bytes).fill(bytes.at(at) ^ 1, at, at + 1);
  const edited = (edit) => () => gzipSync(edit(readUnzipped(file)), { level: 0 });
  const unsealed = (text) => text.slice(0, text.lastIndexOf('{"sha256"'));
  const resealed = (from, to) =>
    edited((text) => {
      const lines = unsealed(text).replace(from, to);
      return `${lines}{"sha256":"${createHash('sha256').update(lines).digest('hex')}"}\n`;
    });

  it.each([
    ['empty', () => '', 'is damaged'],
    ['another kind of file', () => 'PGDMP', 'is not a backup'],
    ['another gzipped file', () => gzipSync('["a row"]\n'), 'it has no header'],
    ['cut short', (bytes) => bytes.subarray(0, -1), 'is damaged'],
    ['wrong in one bit', (bytes) => flipped(bytes, bytes.length >> 1), 'is damaged'],
    ['edited', edited((text) => text.replace('"learner"', '"admin"')), 'checksum is wrong'],
    ['without its last line', edited(unsealed), 'its end is missing'],
    ['two in one', (bytes) => Buffer.concat([bytes, bytes]), 'goes on past its end'],
    ['of a newer format', resealed('"version":1', '"version":999'), /newer version.*format 999/],
    ['migrated further', resealed('"mentor":[', '"mentor":["Later1",'), /newer version.*Later1/],
    ['of more services', resealed('"mentor":[', '"forum":[],"mentor":['), /newer version.*forum/],
  ])('if it is %s', async (_, spoil, message) => {
    const spoilt = join(home, 'spoilt');
    const untouched = join(home, 'untouched');
    writeFileSync(spoilt, spoil(readFileSync(file)));

    await expect(restoreBackup(spoilt, settingsFor(untouched), silentLog)).rejects.toThrow(message);
    expect(existsSync(untouched)).toBe(false);
  });
});

it('does not restore under a running academy', async () => {
  const restoring = restoreBackup(file, settingsFor(academy.env.DATA_DIR), silentLog);
  await expect(restoring).rejects.toThrow('is in use by another academy');
});

it('restores one moment, even after a restore that was killed half way', async () => {
  // Through a pipe, which lets the test hold back the end of the second reading.
  const pipe = join(home, 'pipe');
  execFileSync('mkfifo', [pipe]);
  const feed = async (bytes) => {
    const handle = await open(pipe, 'w');
    await handle.writeFile(bytes);
    return handle;
  };
  const killed = new AcademyProcess(['restore', pipe], { DATA_DIR: target }, home);
  await (await feed(readFileSync(file))).close();
  await eventually(() => expect(readdirSync(target)).toContain('lock'));
  const held = await feed(readFileSync(file).subarray(0, -100));
  expect(await killed.stop('SIGKILL')).toBeNull();
  await held.close();

  await restoreBackup(file, settingsFor(target), silentLog);
  const { pool, close } = await connect(settingsFor(target), silentLog);
  const ids = async (sql) => (await pool.query(`${sql} order by 1`)).rows.map(({ id }) => id);
  try {
    const profiles = await ids('select id from accounts.profiles');
    expect(profiles).toContain(earlier.user.id);
    expect(await ids('select id from accounts.standings')).toEqual(profiles);
    expect(profiles).toEqual(
      expect.arrayContaining(await ids('select learner_id as id from progress.module_progress')),
    );
    expect(await ids('select position as id from accounts.outbox')).toEqual(
      await ids('select position as id from accounts.events'),
    );
  } finally {
    await close();
  }
});

it('refuses a target that is not empty, which a backup while it is stopped shows unchanged', async () => {
  const refusal = await command(['restore', file], { DATA_DIR: target }, home);
  expect(refusal).toEqual({
    code: 1,
    output: expect.stringMatching(/is not empty.*Nothing was changed. Move that folder away/),
  });

  const again = join(home, 'again.backup');
  await backUp(again, settingsFor(target), silentLog);
  // Leaving out the time, the checksum, and what a restore writes itself. Rows have no order.
  const dataIn = (path) =>
    readUnzipped(path)
      .split(/^(?=\{)/m)
      .slice(1, -1)
      .filter((part) => !WRITTEN_BY_RESTORE.test(part))
      .map((part) => part.split('\n').sort());
  expect(dataIn(again)).toEqual(dataIn(file));
});
