import { findCounter, toTotpUri } from './totp';

// RFC 6238's key, and the last six digits of its code for 59 seconds.
const SECRET = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';
const at = (seconds) => new Date(seconds * 1000);

it.each(['287082', '287 082', ' 287-082\n', '287\u00a0082', '２８７０８２'])(
  'reads %j',
  (typed) => {
    expect(findCounter(SECRET, typed, at(59))).toBe(1);
  },
);

it.each(['287083', '28708', '2870820', '28708é', ''])('refuses %j', (typed) => {
  expect(findCounter(SECRET, typed, at(59))).toBeNull();
});

it('takes a code for half a minute before and after its time', () => {
  const counters = [0, 89, 90].map((seconds) => findCounter(SECRET, '287082', at(seconds)));
  expect(counters).toEqual([1, 1, null]);
});

it("keeps the academy's name apart from the address", () => {
  const uri = new URL(toTotpUri(SECRET, 'Bread: Rye & Co', 'ana@example.com'));
  expect(decodeURIComponent(uri.pathname)).toBe('/Bread Rye & Co:ana@example.com');
  expect(uri.searchParams.get('secret')).toBe(SECRET);
});
