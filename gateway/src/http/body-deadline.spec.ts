import { MINUTE } from '@academy/platform';
import { jest } from '@jest/globals';
import { IncomingMessage } from 'node:http';
import { Socket } from 'node:net';
import { extendBodyDeadline, setBodyDeadline } from './body-deadline';

function arriving() {
  const request = new IncomingMessage(new Socket());
  request.headers['content-length'] = '100';
  setBodyDeadline(request);
  return request;
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

it('hangs up after five minutes on a body that has not ended, and on no other', () => {
  const stalled = arriving();
  const whole = arriving();
  whole.complete = true;
  jest.advanceTimersByTime(5 * MINUTE);
  expect([stalled.socket.destroyed, whole.socket.destroyed]).toEqual([true, false]);
});

it('waits for a file for as long as it keeps coming', () => {
  const request = arriving();
  for (let pause = 0; pause < 10; pause++) {
    jest.advanceTimersByTime(4 * MINUTE);
    extendBodyDeadline(request);
  }
  expect(request.socket.destroyed).toBe(false);
  jest.advanceTimersByTime(5 * MINUTE);
  expect(request.socket.destroyed).toBe(true);
});
