import { given } from '@academy/testing';
import { accessDecider } from './access.decider';

const give = (source) => ({ type: 'give', userId: 'ana', source });
const twice = given(accessDecider).after(give('first')).after(give('second'));
const outcomes = (events) => events.map(({ data }) => data.hasAccess);

it('is given once for each source', () => {
  expect(twice.when(give('first'))).toEqual([]);
});

it('ends only with its last source', () => {
  expect(outcomes(twice.when({ type: 'end', userId: 'ana', source: 'second' }))).toEqual([true]);
  expect(outcomes(twice.when({ type: 'end-all', userId: 'ana' }))).toEqual([true, false]);
  expect(twice.when({ type: 'end', userId: 'ana', source: 'other' })).toEqual([]);
});
