import { sampleEvent, withSampleExercise } from '@academy/testing';
import { eventIn, inRequests } from './messages';

const event = sampleEvent('academy.shop.sold.v1', 'ana');
const withField = (json) => `${JSON.stringify(event).slice(0, -1)},${json}}`;

it('reads what it writes, as a structured CloudEvent', () => {
  const [[{ key, value, headers }]] = inRequests([event]);
  expect([key, headers]).toEqual(['ana', { 'content-type': 'application/cloudevents+json' }]);
  expect(eventIn(Buffer.from(value))).toEqual(event);
});

it("reads an event that is deeper than an input may be, as one with an exercise's table is", () => {
  const deep = { ...event, data: { module: withSampleExercise() } };
  expect(eventIn(Buffer.from(JSON.stringify(deep)))).toEqual(deep);
});

it('splits a batch by size, in order', () => {
  const sizes = [200_000, 200_000, 200_000, 900_000, 10];
  const events = sizes.map((size) => ({ ...event, data: 'x'.repeat(size) }));
  const sent = inRequests(events).map((request) =>
    request.map(({ value }) => JSON.parse(value).data.length),
  );
  expect(sent).toEqual([[200_000, 200_000], [200_000], [900_000], [10]]);
});

it.each([
  'not JSON',
  'null',
  '{}',
  withField('"id":"7"'),
  withField('"partitionkey":null'),
  withField('"data":"\\u0000"'),
  withField('"data":{"\\ud800":1}'),
  withField(`"data":${'['.repeat(500)}${']'.repeat(500)}`),
])('refuses what an inbox could not store (%#)', (text) => {
  expect(() => eventIn(Buffer.from(text))).toThrow();
});
