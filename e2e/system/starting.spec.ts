import {
  ADMIN,
  Client,
  newEmail,
  PASSWORD,
  removeFolder,
  temporaryFolder,
  tokenIn,
} from '@academy/testing';
import { AcademyProcess, launchAcademy } from '@academy/testing/process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

// One academy's life, from its first start with no settings. Each test goes on from the last.
let academy, learner;
const folder = temporaryFolder();
const setUpToken = () => tokenIn(/\S+\/setup\?token=\S+/.exec(academy.output())?.[0] ?? '');

async function failedStart(settings) {
  const run = new AcademyProcess(['start'], { PORT: '0', DATA_DIR: folder, ...settings }, folder);
  expect(await run.exited).toBe(1);
  return run.output.replace('Starting the academy...\n', '');
}

async function command(...args) {
  const run = new AcademyProcess(args, academy.settings, academy.dataDir);
  return { code: await run.exited, output: run.output };
}

beforeAll(async () => {
  academy = await launchAcademy({ ADMIN_EMAIL: '', ADMIN_PASSWORD: '' }, temporaryFolder());
  learner = await Client.learner(academy.url);
});
afterAll(async () => {
  await academy.stop();
  removeFolder(folder);
});

describe('a start that cannot work says why in one line', () => {
  it('a busy port', async () => {
    const { PORT } = academy.settings;
    expect(await failedStart({ PORT })).toBe(
      `Port ${PORT} is already in use. Stop what is using it, or set another PORT.\n`,
    );
  });

  (process.env.TEST_DATABASE_URL ? it.skip : it)('a data folder that is in use', async () => {
    expect(await failedStart({ DATA_DIR: academy.dataDir })).toMatch(
      /^The data folder .* is in use by another academy\..*\n$/,
    );
  });

  it('a database that is not there', async () => {
    const DATABASE_URL = `postgres:///academy?host=${encodeURIComponent(folder)}`;
    expect(await failedStart({ DATABASE_URL })).toMatch(
      /^Cannot use the database at DATABASE_URL: .*\n$/,
    );
  });

  it('a bad setting, in a .env that Notepad saved', async () => {
    writeFileSync(join(folder, '.env'), '\uFEFFACCESS_MODE=free\r\n');
    expect(await failedStart({})).toBe('Bad setting ACCESS_MODE: Must be one of paid, open.\n');
  });
});

it('ends the words of its start with the set-up link', () => {
  expect(academy.output()).toMatch(
    /is ready at \S+\n\nThere is no admin yet.*\/setup\?token=\S+\n/,
  );
});

describe('beside a running academy', () => {
  it('`academy doctor` finds it well', async () => {
    const { code, output } = await command('doctor');
    expect(output).toMatch(/The academy is running on \d+, and is ready/);
    expect(code).toBe(0);
  });

  (process.env.TEST_DATABASE_URL ? it.skip : it)('`academy admin` says what to do', async () => {
    expect(await command('admin', newEmail())).toEqual({
      code: 1,
      output: expect.stringContaining('Stop the academy, run this command again'),
    });
  });
});

describe('the first admin', () => {
  const setUp = (token) =>
    new Client(academy.url).post('/api/auth/setup', { ...ADMIN, firstName: 'Admin', token });

  it('is neither the first to register, nor a learner whom the settings name', async () => {
    expect(academy.output()).toMatch(/Loaded \d+ course modules/);
    const oldToken = setUpToken();
    await academy.restart({ ADMIN_EMAIL: learner.user.email, ADMIN_PASSWORD: 'another password' });

    expect(academy.output()).toContain('was not made an admin');
    expect((await Client.signIn(academy.url, learner.user.email)).user.role).toBe('learner');
    await setUp(oldToken).expect(400);
  });

  it("is made by the console's link, once", async () => {
    expect((await setUp(setUpToken()).expect(201)).body.role).toBe('admin');
    await setUp(setUpToken()).expect(400);
  });

  it('cannot be deleted or demoted while they are the last', async () => {
    const admin = await Client.admin(academy.url);
    const self = `/api/admin/users/${admin.user.id}`;
    expect((await admin.delete(self).expect(409)).body.code).toBe('last_admin');
    await admin.put(`${self}/role`, { role: 'learner' }).expect(409);
  });
});

describe('a later start', () => {
  const second = newEmail();
  let admin, recovery;

  beforeAll(async () => {
    admin = await Client.admin(academy.url);
    await admin.editModule('how-ai-works', { title: 'Edited', preview: false });
    await admin.delete('/api/admin/modules/choosing-your-first-project').expect(204);

    expect(await academy.halt('SIGINT')).toBe(0);
    expect(academy.output()).toMatch(/Stopped\.\n$/);
    recovery = await command('admin', ADMIN.email.toUpperCase());
    await academy.resume({ ACCESS_MODE: 'open', ADMIN_EMAIL: second, ADMIN_PASSWORD: PASSWORD });
  });

  it("keeps sign-ins and an admin's changes to the course", async () => {
    expect(academy.output()).not.toContain('Loaded');
    expect((await learner.read('/api/modules')).map(({ title }) => title)).toContain('Edited');
    await learner.get('/api/modules/choosing-your-first-project').expect(404);
  });

  it('makes no second admin', async () => {
    expect(setUpToken()).toBe('');
    await new Client(academy.url)
      .post('/api/auth/login', { email: second, password: PASSWORD })
      .expect(401);
  });

  it('opens every module with ACCESS_MODE=open', async () => {
    expect(await learner.read('/api/modules/how-ai-works')).toMatchObject({
      preview: false,
      locked: false,
    });
  });

  it("honours the link that `academy admin` printed, once, and ends the admin's sign-ins", async () => {
    const reset = { token: tokenIn(recovery.output), password: 'a recovered password' };
    expect(recovery).toEqual({ code: 0, output: expect.stringContaining('is already an admin') });
    await admin.get('/api/admin/users').expect(200);

    const recovered = await new Client(academy.url).authenticate('/api/auth/reset-password', reset);
    await admin.get('/api/admin/users').expect(401);
    await new Client(academy.url).post('/api/auth/reset-password', reset).expect(400);
    await recovered.get('/api/admin/users').expect(200);
  });
});
