import fc from 'fast-check';
import { localPath } from './local-path';

it.each(['/', '/module/intro?section=b#top', '/verify-email?token=a-b_c'])('keeps %s', (path) => {
  expect(localPath(path)).toBe(path);
});

it.each([
  'https://example.com',
  '//example.com',
  '/\\example.com',
  '/\t/example.com',
  '/.//example.com',
  'javascript:alert(1)',
  '/api/logout',
  ['/', '/'],
])('refuses %j', (value) => {
  expect(localPath(value)).toBeUndefined();
});

it('gives only what stays on this site and fits in a header', () => {
  const piece = fc.constantFrom(
    '/',
    '\\',
    '.',
    '..',
    '\t',
    '\r\n',
    '\0',
    '\uD800',
    '@',
    ':',
    '%2f',
    '?',
    '#',
    'é',
    'example.com',
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const path = localPath(`/${pieces.join('')}`) ?? '/';
      expect(new URL(path, 'https://academy.test').origin).toBe('https://academy.test');
      expect(path).toMatch(/^[\x20-\x7e]+$/);
    }),
    { numRuns: 2000 },
  );
});
