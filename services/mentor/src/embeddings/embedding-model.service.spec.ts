import { HOUR, readSettings } from '@academy/platform';
import { eventually, removeFolder, temporaryFolder, TestClock } from '@academy/testing';
import { FakeHub } from '@academy/testing/fake-hub';
import { jest } from '@jest/globals';
import { readdirSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { EmbeddingModelService } from './embedding-model.service';

const hub = await new FakeHub().start();
let DATA_DIR, clock, log, onReady, service;

function start(EMBEDDING_MODEL = 'acme/tiny') {
  const settings = readSettings({ DATA_DIR, HF_ENDPOINT: hub.url, EMBEDDING_MODEL });
  service = new EmbeddingModelService(settings, clock, log);
  service.onReady(onReady);
  service.onApplicationBootstrap();
}

const until = (state) => eventually(() => expect(service.status.state).toBe(state));
const secondsToRetry = () => (Date.parse(service.status.failure.retryAt) - clock.now()) / 1000;

beforeEach(() => {
  hub.reset();
  DATA_DIR = temporaryFolder();
  clock = new TestClock();
  log = { info: jest.fn(), warn: jest.fn() };
  onReady = jest.fn();
});
afterEach(async () => {
  await service.onModuleDestroy();
  removeFolder(DATA_DIR);
});
afterAll(() => hub.stop());

it('does nothing while it is off', async () => {
  start('off');
  expect(service.status).toEqual({ state: 'off', model: null, failure: null });
  await service.onModuleDestroy();
  expect([...hub.requests, ...readdirSync(DATA_DIR)]).toEqual([]);
});

it('tries ever more rarely, logs once, and tells its listeners when it has the model', async () => {
  hub.faults['tokenizer.json'] = 503;
  start();
  for (const seconds of [15, 30, 60]) {
    await eventually(() => expect(secondsToRetry()).toBe(seconds));
    expect(service.embedder).toBeUndefined();
    if (seconds === 60) hub.faults = {};
    clock.advance(seconds * 1000);
  }
  await until('ready');

  expect(log.warn).toHaveBeenCalledTimes(1);
  expect(onReady).toHaveBeenCalledTimes(1);
  service.onReady(onReady);
  expect(onReady).toHaveBeenCalledTimes(2);
});

it('starts a new thread after a crash', async () => {
  const posted = jest.spyOn(Worker.prototype, 'postMessage');
  start();
  await until('ready');
  await service.embedder.embedQuestion('tea');

  await posted.mock.contexts.at(-1).terminate();
  await until('failed');
  expect(service.embedder).toBeUndefined();

  clock.advance(HOUR);
  await until('ready');
  await service.embedder.embedQuestion('tea');
  expect(onReady).toHaveBeenCalledTimes(2);
});

it('stops during a download, and takes that for no failure', async () => {
  hub.faults['tokenizer.json'] = 'silent';
  start();
  await until('downloading');

  await service.onModuleDestroy();
  expect(log.warn).not.toHaveBeenCalled();
});
