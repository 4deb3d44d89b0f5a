import { SERVICES, withIdleService } from '@academy/infra';
import { Database } from '@academy/platform';
import { Client, dataFolder, mailIn, removeFolder, silentLog } from '@academy/testing';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { academyAt, awaitNoMail } from '../compatibility/academy';
import { CORRECTIONS } from '../compatibility/corrections';
import { answersTo, breaksWith, withSortedOptions } from '../compatibility/exchanges';
import { projectedRows } from '../support/tables';
import { restoreCredentials } from '../support/restore-credentials';

const FIXTURES = 'e2e/compatibility/fixtures';

// If this fails, mend the product. A fixture is what somebody's academy and scripts rely on.
describe.each(readdirSync(FIXTURES))('the backup of fixture %s', (name) => {
  const backup = join(FIXTURES, name, 'academy.backup');
  const recording = readFileSync(join(FIXTURES, name, 'exchanges.json'));
  const { time, callers, exchanges } = JSON.parse(recording);
  let folder, academy;

  beforeAll(async () => {
    folder = await dataFolder();
    academy = await academyAt(time, folder, backup);
  });
  afterAll(async () => {
    await academy.stop();
    removeFolder(folder);
  });

  it('repeats no mail, reward, certificate or grant as it is upgraded', async () => {
    await academy.caughtUp();
    await awaitNoMail(academy.pool);
    expect(mailIn(folder)).toEqual([]);

    const { rows } = await academy.pool.query(
      ['accounts', 'progress', 'payments']
        .map((name) => `select type, data from ${name}.events where time >= $1`)
        .join(' union all '),
      [time],
    );
    // The beginner's first section was still on its way when the backup was made. And the first
    // release made no review card of a question that was missed in a failed attempt.
    expect(rows.map(({ type, data }) => data.key ?? type).sort()).toEqual([
      'academy.progress.card-scheduled.v1',
      'academy.progress.streak-extended.v1',
      'section:counting:a',
      'study-day:2026-03-04',
    ]);
  });

  it('opens, and answers as it did', async () => {
    const credentials = [
      { caller: 'admin', request: 'GET /api/auth/user' },
      { caller: 'integrator', request: 'GET /api/v1/events' },
    ];
    const refusals = await answersTo(credentials, callers, academy);
    expect(refusals.map(({ status }) => status)).toEqual([401, 401]);
    await restoreCredentials(backup, academy.pool);

    const answers = await answersTo(exchanges, callers, academy);
    const breaks = exchanges.flatMap(({ caller, request, answer }, index) =>
      breaksWith(withSortedOptions(request, answer), answers[index]).map(
        (each) => `${request} as ${caller}: ${each}`,
      ),
    );
    expect(breaks).toEqual(CORRECTIONS[name] ?? []);
  });

  it('gets the same rows from a newer version of every projection', async () => {
    await academy.caughtUp();
    const before = await projectedRows(academy.pool);
    expect(before['progress.module_progress']).not.toEqual([]);
    await academy.pool.query(`truncate ${Object.keys(before).join()}`);

    for (const service of SERVICES) await startWithNewerProjections(service);

    expect(await projectedRows(academy.pool)).toEqual(before);
  });

  it('gives a projection and a decider the newest shape of an event that version 1 stored', async () => {
    const stored = JSON.parse(readFileSync('e2e/compatibility/quest-edited-in-version-1.json'));
    const columns = Object.keys(stored).join();
    expect(stored.data).not.toHaveProperty('version');
    await academy.pool.query(
      `insert into progress.events (${columns})
       select ${columns} from json_populate_record(null::progress.events, $1)`,
      [stored],
    );
    await startWithNewerProjections(SERVICES.find((service) => service.name === 'progress'));
    const admin = await Client.admin(academy.url);

    const quest = (await admin.read('/api/admin/quests')).find(({ id }) => id === stored.data.id);
    expect(quest).toMatchObject({ title: 'Warm Up', version: 1 });
    const edit = { ...quest, title: 'Get Going' };
    const { body } = await admin.put(`/api/admin/quests/${quest.id}`, edit).expect(200);
    expect(body).toMatchObject({ title: 'Get Going', version: 2 });
  });

  /** Lowering the stored versions comes to the same as raising those in the code. */
  async function startWithNewerProjections(service) {
    const db = await Database.open(academy.pool, service);
    await db.query(`update ${service.name}.projection_versions set version = version - 1`);
    const { settings } = academy;
    await withIdleService(service, { db, settings, log: silentLog }, async () => undefined);
  }
});

describe('a recording', () => {
  const recorded = { id: '<any text>', xp: 5, items: [{ name: 'a' }], next: null };
  const same = { ...recorded, id: 'new' };

  it('allows added fields', () => {
    expect(breaksWith(recorded, { ...same, more: 1, items: [{ name: 'a', more: 2 }] })).toEqual([]);
  });

  it.each([
    [{ xp: 6 }, 'answer.xp was 5, and is 6'],
    [{ xp: '5' }, 'answer.xp was 5, and is "5"'],
    [{ id: 7 }, 'answer.id was "<any text>", and is 7'],
    [{ next: undefined }, 'answer.next was null, and is undefined'],
    [{ items: [{}] }, 'answer.items.0.name was "a", and is undefined'],
    [{ items: [] }, 'answer.items was [{"name":"a"}], and is []'],
  ])('does not allow %j', (change, message) => {
    expect(breaksWith(recorded, { ...same, ...change })).toEqual([message]);
  });
});
