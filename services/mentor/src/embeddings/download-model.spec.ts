import { readSettings } from '@academy/platform';
import { eventually, removeFolder, temporaryFolder } from '@academy/testing';
import { FakeHub } from '@academy/testing/fake-hub';
import { writeModel } from '@academy/testing/tiny-model';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, utimesSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { downloadModel } from './download-model';
import { toModelSource } from './model-source';

const WEIGHTS = 'onnx/model.onnx';
const hub = await new FakeHub().start();
const sha256 = createHash('sha256').update(hub.files[WEIGHTS]).digest('hex');
let DATA_DIR;

const sourceWith = (env = {}) =>
  toModelSource(
    readSettings({ DATA_DIR, HF_ENDPOINT: hub.url, EMBEDDING_MODEL: 'acme/tiny', ...env }),
  );
const download = (env, options) => downloadModel(sourceWith(env), options);
const kept = (env) => readdirSync(sourceWith(env).folder, { recursive: true }).sort();
const COMPLETE = ['hashes.json', 'onnx', WEIGHTS, 'tokenizer.json'];

beforeEach(() => {
  DATA_DIR = temporaryFolder();
  hub.reset();
});
afterEach(() => removeFolder(DATA_DIR));
afterAll(() => hub.stop());

it('downloads a model into the data folder, and then asks the hub no more', async () => {
  const files = await download({ EMBEDDING_MODEL_SHA256: sha256.toUpperCase() });
  expect(files).toMatchObject({
    folder: join(DATA_DIR, 'models/acme/tiny/main'),
    weights: WEIGHTS,
  });
  expect(kept()).toEqual(COMPLETE);

  hub.requests = [];
  expect(await download()).toEqual(files);
  expect(hub.requests).toEqual([]);
});

it('asks a mirror for a revision, under its path and with its password', async () => {
  const HF_ENDPOINT = `${hub.url.replace('//', '//ana:p%40ss@')}/hub/`;
  await download({ HF_ENDPOINT, EMBEDDING_MODEL: 'acme/tiny@abc123' });

  expect(hub.requests[0]).toEqual({
    path: '/hub/acme/tiny/resolve/abc123/tokenizer.json',
    authorization: `Basic ${btoa('ana:p@ss')}`,
  });
});

it('prefers the 8-bit file', async () => {
  hub.files['onnx/model_quantized.onnx'] = 'smaller';
  expect((await download()).weights).toBe('onnx/model_quantized.onnx');
});

it.each([WEIGHTS, 'tokenizer.json', 'hashes.json'])('replaces a damaged %s', async (file) => {
  const { folder } = await download();
  const good = readFileSync(join(folder, file));
  writeModel(folder, { [file]: 'damaged' });

  await download();
  expect(readFileSync(join(folder, file))).toEqual(good);
});

it.each([
  ['cut', /broke off \(ECONNRESET\)/],
  ['endless', /is too large/],
  ['loop', /redirects too often/],
  [500, /answered 500/],
  [401, /answered 401/],
  [404, /has no ONNX file for acme\/tiny/],
])('keeps nothing of a download that meets %s, and can try again', async (fault, reason) => {
  hub.faults[WEIGHTS] = fault;
  await expect(download({}, { limits: { maxBytes: 1e6 } })).rejects.toThrow(reason);
  expect(kept()).toEqual(['tokenizer.json']);

  hub.faults = {};
  await download();
  expect(kept()).toEqual(COMPLETE);
});

it.each([
  ['silent', { silenceMs: 50 }],
  ['stall', { silenceMs: 50 }],
  ['stall', { totalMs: 50 }],
])('gives up on a hub that is %s, with %j', async (fault, limits) => {
  hub.faults['tokenizer.json'] = fault;
  await expect(download({}, { limits })).rejects.toThrow('it took too long');
  expect(kept()).toEqual([]);
});

it('refuses a page in place of a file', async () => {
  hub.files['tokenizer.json'] = '<h1>Sign in to this network</h1>';
  await expect(download()).rejects.toThrow('is not JSON');
  expect(kept()).toEqual([]);
});

it('refuses weights that do not have the hash in the settings, even once they are cached', async () => {
  const env = { EMBEDDING_MODEL_SHA256: '0'.repeat(64) };
  await expect(download(env)).rejects.toThrow(`is ${sha256}, and not the one`);
  expect(kept()).toEqual(['tokenizer.json']);

  await download();
  await expect(download(env)).rejects.toThrow(`is ${sha256}, and not the one`);
});

it('pins the default model’s revision and files', async () => {
  const env = { EMBEDDING_MODEL: '' };
  await expect(download(env)).rejects.toThrow('does not have the pinned hash');
  expect(hub.requests[0].path).toMatch(/^\/Xenova\/all-MiniLM-L6-v2\/resolve\/[0-9a-f]{40}\//);
  expect(kept(env)).toEqual([]);
});

it('lets replicas download into one folder at once', async () => {
  const [first, ...others] = await Promise.all([download(), download(), download()]);
  expect(others).toEqual([first, first]);
  expect(kept()).toEqual(COMPLETE);
});

it('removes what a killed process left, but not what a replica is writing', async () => {
  const folder = writeModel(sourceWith().folder, { 'old.partial': '', 'new.partial': '' });
  utimesSync(join(folder, 'old.partial'), 0, 0);

  await download();
  expect(kept()).toEqual([...COMPLETE, 'new.partial'].sort());
});

it('says so if it cannot write', async () => {
  writeModel(DATA_DIR, { models: 'in the way' });
  await expect(download()).rejects.toThrow(/cannot be saved in .*ENOTDIR/);
});

it('stops in the middle of a file', async () => {
  hub.faults[WEIGHTS] = 'stall';
  const stop = new AbortController();
  const downloading = download({}, { signal: stop.signal });
  await eventually(() => expect(hub.requests.at(-1).path).toBe(`/files/${WEIGHTS}`));

  stop.abort();
  await expect(downloading).rejects.toMatchObject({ name: 'AbortError' });
  expect(kept()).toEqual(['tokenizer.json']);
});

it('hangs up when it is stopped while connecting, and names no password', async () => {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  const env = { HF_ENDPOINT: `https://ana:hunter2@${host}` };
  const stop = new AbortController();
  const downloading = download(env, { signal: stop.signal });
  const [socket] = await once(server, 'connection');
  socket.on('error', () => undefined).resume();

  stop.abort();
  await expect(downloading).rejects.toMatchObject({ name: 'AbortError' });
  await once(server.close(), 'close');
  await expect(download(env)).rejects.toMatchObject({
    message: `${host} could not be reached (ECONNREFUSED).`,
  });
});
