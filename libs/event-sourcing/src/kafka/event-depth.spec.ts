import { sampleModule, withSampleExercise } from '@academy/testing';
import { randomUUID } from 'node:crypto';
import { eventIn } from './messages';

const toEvent = (data) => ({ id: randomUUID(), type: 'a', partitionkey: 'b', data });
const receive = (event) => eventIn(Buffer.from(JSON.stringify(event)));

it("receives an event that is deeper than an input may be, as one with an exercise's table is", () => {
  const event = toEvent({ module: sampleModule(withSampleExercise()) });
  expect(receive(event)).toEqual(event);
});

it('refuses one that is nested without end', () => {
  const data = JSON.parse('['.repeat(500) + ']'.repeat(500));
  expect(() => receive(toEvent(data))).toThrow('levels deep');
});
