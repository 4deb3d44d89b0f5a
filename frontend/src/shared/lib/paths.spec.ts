import fc from 'fast-check';
import { SEEDED } from '../../testing';
import { isLocalPath } from './paths';

describe('isLocalPath', () => {
  it.each(['/', '/courses', '/module/basics?section=a&b=//c'])('accepts %s', (path) => {
    expect(isLocalPath(path)).toBe(true);
  });

  it('accepts nothing that a browser would take to another site', () => {
    const piece = fc.constantFrom('/', '\\', '\t', '\n', ' ', '.', '@', 'https:', 'example.com');

    fc.assert(
      fc.property(fc.string({ unit: piece, maxLength: 5 }), (rest) => {
        const path = `/${rest}`;
        fc.pre(isLocalPath(path));
        expect(new URL(path, location.origin).origin).toBe(location.origin);
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });
});
