import { eventually, silentLog } from '@academy/testing';
import { jest } from '@jest/globals';
import { Worker } from './worker';

let worker;
afterEach(() => worker.stop());

function start(options) {
  worker = new Worker({ name: 'test', log: silentLog, pollMs: 1, ...options });
  worker.start();
}

it('takes no step while nothing wakes it and its question finds no work', async () => {
  const step = jest.fn(async () => false);
  const mayHaveWork = jest.fn(async () => false);
  start({ step, mayHaveWork });
  await eventually(() => expect(mayHaveWork.mock.calls.length).toBeGreaterThan(2));
  expect(step).not.toHaveBeenCalled();

  mayHaveWork.mockResolvedValueOnce(true);
  await eventually(() => expect(step).toHaveBeenCalledTimes(1));
});

it('steps when it is woken, and for as long as more is waiting, whatever its question says', async () => {
  let waiting = 3;
  start({ step: async () => --waiting > 0, mayHaveWork: async () => false });
  worker.wake();

  await eventually(() => expect(waiting).toBe(0));
});
