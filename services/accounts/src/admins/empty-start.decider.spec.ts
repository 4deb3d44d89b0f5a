import { emptyStartDecider } from './empty-start.decider';

const names = { academyName: 'Crumb School', courseTitle: 'Sourdough' };

it('stores the choice of an academy that nobody uses', () => {
  expect(emptyStartDecider.decide({ names, isInUse: false }, false)).toEqual([
    { type: 'academy.accounts.empty-start-chosen.v1', data: names },
  ]);
});

it.each([
  ['is in use', true, false],
  ['has made the choice before', false, true],
])('refuses an academy that %s', (_, isInUse, isChosen) => {
  expect(() => emptyStartDecider.decide({ names, isInUse }, isChosen)).toThrow(
    'cannot start empty',
  );
});
