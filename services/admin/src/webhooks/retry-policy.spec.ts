import { decideRetry } from './retry-policy';

const now = new Date('2027-03-01T12:00:00Z');
const after = (retryAfter) =>
  decideRetry(
    { attempt: { status: 503, problem: 'It answered 503' }, retryAfter },
    { now, failures: 1, acceptsOtherEvents: false, jitter: 0.5 },
  );

it.each([
  ['600', '2027-03-01T12:10:00Z'],
  ['Mon, 01 Mar 2027 13:00:00 GMT', '2027-03-01T13:00:00Z'],
  ['9'.repeat(400), '2027-03-02T12:00:00Z'],
])('waits as Retry-After asks, for a day at most (%#)', (header, time) => {
  expect(after(header)).toEqual({
    state: 'pending',
    dueAt: new Date(time),
    backOffUntil: new Date(time),
  });
});

it.each([undefined, 'soon', '0', 'Mon, 01 Mar 2027 11:00:00 GMT'])(
  'keeps to its schedule after %s',
  (header) => {
    expect(after(header)).toEqual({
      state: 'pending',
      dueAt: new Date('2027-03-01T12:00:31.500Z'),
    });
  },
);
