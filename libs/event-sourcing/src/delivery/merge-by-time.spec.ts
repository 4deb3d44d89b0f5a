import { Readable } from 'node:stream';
import { mergeByTime } from './merge-by-time';

const readLog = (name, ...pages) =>
  Readable.from(pages.map((times) => times.map((time) => ({ time, name }))))[
    Symbol.asyncIterator
  ]();

it('merges by time, and keeps the order of a log whose clock went back', async () => {
  const logs = [
    readLog('a', ['1', '4'], ['3', '9']),
    readLog('none'),
    readLog('b', ['1'], ['2', '5']),
  ];
  const merged = (await Readable.from(mergeByTime(logs)).toArray()).flat();
  expect(merged.map(({ name, time }) => name + time)).toEqual([
    'a1',
    'b1',
    'b2',
    'a4',
    'a3',
    'b5',
    'a9',
  ]);
});
