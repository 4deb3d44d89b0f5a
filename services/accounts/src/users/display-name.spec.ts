import { toDisplayName } from './display-name';

it.each([
  ['Ana Maria', 'Silva', 'Ana S.'],
  ['ana@example.com', null, 'ana'],
  ['@ana', null, 'Learner'],
  ['E\u0307gle', 'E\u0307riks', 'E\u0307gle E\u0307.'],
  ['x'.repeat(100), '𠮷田', `${'x'.repeat(20)} 𠮷.`],
])('shows %s %s as %s', (firstName, lastName, shown) => {
  expect(toDisplayName({ firstName, lastName })).toBe(shown);
});
