import { countBlanks, fillIn, listProfileFields } from './fill-in';

const profile = {
  name: '$& Co',
  type: 'accountancy firm',
  description: 'We do tax.',
  area: '',
  teamSize: '1',
};

it.each([
  [
    'I run a [type of business] with [team size] people.',
    'I run an accountancy firm with 1 person.',
  ],
  ['About us: [What We Do]. Go on.', 'About us: We do tax. Go on.'],
  ['[business name] in [our area], about [topic].', '$& Co in [our area], about [topic].'],
])('fills in %j', (prompt, filled) => {
  expect(fillIn(prompt, profile)).toBe(filled);
});

it("tells the profile's blanks from the others", () => {
  const prompt = '[our area], [paste the page] and [our area]';
  expect(listProfileFields(prompt)).toEqual(['area']);
  expect(countBlanks(prompt)).toBe(3);
});
