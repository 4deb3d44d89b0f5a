import { conflict } from '@academy/contracts';
import { eventually, silentLog } from '@academy/testing';
import { Controller, Module } from '@nestjs/common';
import { APP_FILTER, NestFactory } from '@nestjs/core';
import { once } from 'node:events';
import { HandleCall } from './handle-call.decorator';
import { CallErrorFilter } from './call-error.filter';
import { CallServer } from './call-server';
import { ServiceClient } from './service.client';

const context = { actor: null, requestId: 'request-1' };
const cleanUps = [];
let services;

async function replica(handle, options = {}) {
  @Controller()
  class TestController {
    @HandleCall('progress.stats')
    answer(request) {
      return handle(request);
    }
  }

  @Module({
    controllers: [TestController],
    providers: [{ provide: APP_FILTER, useValue: new CallErrorFilter(silentLog) }],
  })
  class TestModule {}

  const server = new CallServer({
    host: '127.0.0.1',
    port: 0,
    service: 'progress',
    secret: 'secret',
    ...options,
  });
  const app = await NestFactory.createMicroservice(TestModule, { strategy: server, logger: false });
  await app.listen();
  cleanUps.push(() => app.close());
  return {
    ...server.endpoint,
    kill: () => app.close(),
    stop: () => server.drain().then(() => app.close()),
  };
}

async function connectTo(targets, options = {}) {
  services = new ServiceClient(new Map([['progress', targets]]), {
    secret: 'secret',
    log: silentLog,
    ...options,
  });
  await services.start();
}

const call = (input = null) => services.call('progress.stats', context, input);
const named = (name, options) => replica(async () => name, options);

async function whoAnswers() {
  const names = new Set();
  for (let time = 0; time < 8; time++) names.add(await call());
  return [...names].sort();
}

afterEach(async () => {
  services.close();
  for (const cleanUp of cleanUps.splice(0)) await cleanUp();
});

describe('a call', () => {
  it('can be large, in both directions at once, and gets its own answer', async () => {
    await connectTo([await replica(async (request) => request)]);
    const inputs = Array.from({ length: 20 }, (_, index) => `${index} 王🎓`.repeat(50_000));
    expect(await Promise.all(inputs.map(call))).toEqual(
      inputs.map((input) => ({ ...context, input })),
    );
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
  ])(
    'passes on a refusal whole, and hides the details of a failure (%#)',
    async (error, answer) => {
      await connectTo([await replica(() => Promise.reject(error))]);
      await expect(call()).rejects.toMatchObject(answer);
    },
  );

  it.each([{ secret: 'secreT' }, { service: 'accounts' }])(
    'does not reach a server with %j',
    async (options) => {
      await connectTo([await named('stranger', options)]);
      await expect(call()).rejects.toMatchObject({ statusCode: 503 });
    },
  );

  it('is not sent to a second replica when the first may have run it', async () => {
    let runs = 0;
    const dying = () => {
      runs++;
      for (const each of both) void each.kill();
      return new Promise(() => undefined);
    };
    const both = [await replica(dying), await replica(dying)];
    await connectTo(both);

    await expect(call()).rejects.toMatchObject({ statusCode: 503 });
    expect(runs).toBe(1);
  });
});

describe('a streamed call', () => {
  const stream = (emit = () => undefined, stopped = new AbortController().signal) =>
    services.stream('progress.stats', context, null, { emit, stopped });

  it('sends its parts ahead of its answer', async () => {
    const parts = [];
    await connectTo([
      await replica(async ({ emit }) => {
        emit('one');
        emit({ two: 2 });
        await eventually(() => expect(parts).toHaveLength(2));
        return 'all';
      }),
    ]);
    expect(await stream((part) => parts.push(part))).toBe('all');
    expect(parts).toEqual(['one', { two: 2 }]);
  });

  it('passes on a refusal, even after a part', async () => {
    const refusing = async ({ emit }) => {
      emit('one');
      throw conflict('taken', 'Taken.');
    };
    await connectTo([await replica(refusing)]);
    await expect(stream()).rejects.toMatchObject({ statusCode: 409, code: 'taken' });
  });

  it('is stopped at its replica, and other calls go on', async () => {
    let heard;
    const waiting = async ({ emit, stopped }) => {
      if (!emit) return 'other';
      heard = stopped;
      emit('begun');
      await once(stopped, 'abort');
    };
    await connectTo([await replica(waiting)]);
    const stop = new AbortController();

    expect(await stream(() => stop.abort(), stop.signal)).toBeUndefined();
    await eventually(() => expect(heard.aborted).toBe(true));
    expect(await call()).toBe('other');
  });

  it('fails if its replica dies, and is not sent again', async () => {
    let runs = 0;
    const dying = ({ emit }) => new Promise(() => emit(++runs));
    const both = [await replica(dying), await replica(dying)];
    await connectTo(both);

    const killAll = () => both.forEach((each) => void each.kill());
    await expect(stream(killAll)).rejects.toMatchObject({ statusCode: 503 });
    expect(runs).toBe(1);
  });

  it('goes to another replica than one that is stopping', async () => {
    const leaving = await named('leaving');
    await connectTo([leaving, await named('staying')]);
    const stopped = leaving.stop();
    expect(await Promise.all([stream(), stream(), stream()])).toEqual(Array(3).fill('staying'));
    await stopped;
  });
});

describe('replicas', () => {
  it('share the calls, and are noticed as they go and come', async () => {
    const a = await named('a');
    const b = await named('b');
    await connectTo([a, b]);
    expect(await whoAnswers()).toEqual(['a', 'b']);

    await b.kill();
    await eventually(() => expect(services.reachable('progress')).toBe(1));
    expect(await whoAnswers()).toEqual(['a']);

    await named('c', { port: b.port });
    await eventually(async () => expect(await whoAnswers()).toEqual(['a', 'c']));
  });

  // Other systems answer at only one loopback address.
  (process.platform === 'linux' ? it : it.skip)(
    'are found by a name that has several addresses',
    async () => {
      const { port } = await named('a');
      await named('b', { host: '127.0.0.2', port });
      let answer = async () => [{ address: '127.0.0.1' }];
      await connectTo([{ host: 'progress.test', port }], { resolve: () => answer() });
      expect(await whoAnswers()).toEqual(['a']);

      answer = async () => [{ address: '127.0.0.1' }, { address: '127.0.0.2' }];
      await eventually(async () => expect(await whoAnswers()).toEqual(['a', 'b']));
      answer = async () => [{ address: '127.0.0.2' }];
      await eventually(async () => expect(await whoAnswers()).toEqual(['b']));

      let failures = 0;
      answer = () => Promise.reject(new Error(`The name server is down (${++failures})`));
      await eventually(() => expect(failures).toBeGreaterThan(1));
      expect(await whoAnswers()).toEqual(['b']);
    },
  );

  it('that answer 503 are passed over while another can answer', async () => {
    const lost = Object.assign(new Error('No database'), { code: 'ECONNREFUSED' });
    await connectTo([await replica(() => Promise.reject(lost)), await named('sound')]);
    await Promise.allSettled([call(), call()]);
    expect(await Promise.all([call(), call(), call()])).toEqual(['sound', 'sound', 'sound']);
  });

  it('that are stopping finish their calls, and hand new ones on', async () => {
    let finish;
    const leaving = await replica(() => new Promise((resolve) => (finish = resolve)));
    await connectTo([leaving, await named('staying')]);
    const begun = [call(), call()];
    await eventually(() => expect(finish).toBeDefined());

    const stopped = leaving.stop();
    expect(await Promise.all(Array.from({ length: 8 }, () => call()))).toEqual(
      Array(8).fill('staying'),
    );
    finish('leaving');
    expect((await Promise.all(begun)).sort()).toEqual(['leaving', 'staying']);
    await stopped;
  });
});
