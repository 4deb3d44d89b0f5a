import { conflict } from '@academy/contracts';
import { eventually, silentLog } from '@academy/testing';
import { Controller, Module } from '@nestjs/common';
import { APP_FILTER, NestFactory } from '@nestjs/core';
import { Answers } from './answers';
import { CallErrors, CallServer } from './call-server';
import { Services } from './services';

const from = { actor: null, requestId: 'request-1' };
let handle, server, app, services;

@Controller()
class TestController {
  @Answers('progress.stats')
  answer(asked) {
    return handle(asked);
  }
}

@Module({
  controllers: [TestController],
  providers: [{ provide: APP_FILTER, useValue: new CallErrors(silentLog) }],
})
class TestModule {}

const connectWith = (secret) =>
  new Services(new Map([['progress', server.endpoint]]), secret, silentLog);
const call = (input = null) => services.call('progress.stats', from, input);

beforeEach(async () => {
  server = new CallServer({ host: '127.0.0.1', port: 0 }, 'secret');
  app = await NestFactory.createMicroservice(TestModule, { strategy: server, logger: false });
  await app.listen();
  services = connectWith('secret');
});
afterEach(async () => {
  services.close();
  await app.close();
});

it('carries large calls in both directions at once, each to its own answer', async () => {
  handle = async (asked) => asked;
  const inputs = Array.from({ length: 20 }, (_, index) => `${index} 王🎓`.repeat(50_000));
  expect(await Promise.all(inputs.map(call))).toEqual(inputs.map((input) => ({ ...from, input })));
});

it.each([
  [
    conflict('taken', 'Taken.', { email: 'Is taken' }),
    { statusCode: 409, code: 'taken', fields: { email: 'Is taken' } },
  ],
  [Object.assign(new Error('Private detail'), { code: 'ECONNREFUSED' }), { statusCode: 503 }],
  [
    new TypeError('Private detail'),
    { statusCode: 500, message: 'Something went wrong on our side.' },
  ],
])('passes on a refusal whole, and hides the details of a failure (%#)', async (error, answer) => {
  handle = () => Promise.reject(error);
  await expect(call()).rejects.toMatchObject(answer);
});

it('runs nothing for a caller with the wrong secret', async () => {
  let ran = false;
  handle = async () => (ran = true);
  services = connectWith('secreT');
  await expect(call()).rejects.toMatchObject({ statusCode: 503 });
  expect(ran).toBe(false);
});

it('answers the calls that have begun before it stops, and is a 503 afterwards', async () => {
  let finish;
  handle = () => new Promise((resolve) => (finish = resolve));
  const begun = call();
  await eventually(() => expect(finish).toBeDefined());

  const stopped = server.drain().then(() => app.close());
  setTimeout(() => finish('done'), 100);
  expect(await begun).toBe('done');
  await stopped;
  await expect(call()).rejects.toMatchObject({ statusCode: 503 });
});
