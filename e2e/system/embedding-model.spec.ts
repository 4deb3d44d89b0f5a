import { sharedModelSettings } from '@academy/mentor';
import { Client, eventually, removeFolder, temporaryFolder } from '@academy/testing';
import { FakeHub } from '@academy/testing/fake-hub';
import { launchAcademy } from '@academy/testing/process';
import { tinyModel, writeModel } from '@academy/testing/tiny-model';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { runChecks } from '../../infra/src/doctor/run-checks';
import { loadedDataFolder } from '../support/loaded-data-folder';
import { COURSE_DIR } from '../support/tiny-course';

const hub = await new FakeHub().start();
const FROM_HUB = { HF_ENDPOINT: hub.url, EMBEDDING_MODEL: 'acme/tiny' };
const folder = temporaryFolder();
let academy;

beforeEach(() => hub.reset());
afterAll(async () => {
  await academy?.stop();
  hub.stop();
  removeFolder(folder);
});

it('serves and stops while the hub is silent, and runs the real model without a trace', async () => {
  hub.faults['tokenizer.json'] = 'silent';
  const home = temporaryFolder();
  const settings = { ...FROM_HUB, COURSE_DIR, HOME: home, XDG_CACHE_HOME: home, TMPDIR: home };
  academy = await launchAcademy(settings, await loadedDataFolder(COURSE_DIR));
  const admin = await Client.admin(academy.url);
  const status = async () => (await admin.read('/api/admin/mentor/model')).embeddings;

  await eventually(() => expect(hub.requests).not.toEqual([]));
  expect(await status()).toMatchObject({
    model: 'acme/tiny',
    state: expect.not.stringMatching('ready'),
  });
  await admin.post('/api/ai-mentor/chat', { message: 'What is this about?' }).expect(200);
  expect(await academy.halt()).toBe(0);

  await academy.resume(await sharedModelSettings());
  await eventually(async () => expect(await status()).toMatchObject({ state: 'ready' }));
  expect(await academy.halt()).toBe(0);
  // With its telemetry on, the runtime leaves a device id here.
  expect(readdirSync(home)).toEqual([]);
  removeFolder(home);
});

describe('`academy doctor`', () => {
  async function finding(env) {
    const results = await runChecks({
      PORT: '0',
      DATA_DIR: join(folder, 'data'),
      COURSE_DIR,
      ...env,
    });
    const { status, text } = results.find(({ subject }) => subject === 'Embeddings');
    return `${status}: ${text}`;
  }

  it('asks the hub about a model that is not there yet, and downloads nothing', async () => {
    expect(await finding(FROM_HUB)).toMatch(/^ok: The academy will download acme\/tiny/);
    hub.faults['tokenizer.json'] = 401;
    expect(await finding(FROM_HUB)).toMatch(/^warning: .* answered 401 .* words alone/);
    expect(readdirSync(folder)).not.toContain('data');
  });

  it('gives the hash of a model that is there', async () => {
    const EMBEDDING_MODEL = writeModel(join(folder, 'model'), tinyModel());
    expect(await finding({ EMBEDDING_MODEL })).toMatch(/^ok: .* SHA-256 [0-9a-f]{64}\.$/);
  });
});
