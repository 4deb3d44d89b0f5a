import { MAX_PASSKEYS } from '@academy/contracts';
import { given, toEventNames } from '@academy/testing';
import { twoStepDecider } from './two-step.decider';

const userId = 'ana';
const add = (kind, factorId) => ({ type: 'add-factor', userId, factor: { factorId, kind } });
const remove = (factorId, isRequired) => ({ type: 'remove-factor', userId, factorId, isRequired });

const off = given(twoStepDecider);
const withApp = off.after(add('authenticator', 'app'));
const withBoth = withApp.after(add('passkey', 'key'));

it('is turned on by the first factor, and off with the last', () => {
  expect(toEventNames(withBoth.events)).toEqual([
    'factor-added',
    'two-step-turned-on',
    'factor-added',
  ]);
  expect(withBoth.after(remove('app')).state.isOn).toBe(true);
  expect(withApp.after(remove('app')).state).toEqual({ isOn: false, factors: [] });
});

it('keeps the last factor of someone of whom it is required, but lets them replace their app', () => {
  expect(() => withApp.when(remove('app', true))).toThrow('required of staff');
  expect(withBoth.when(remove('app', true))).toHaveLength(1);
  expect(withApp.after(add('authenticator', 'new')).state).toEqual({
    isOn: true,
    factors: [{ factorId: 'new', kind: 'authenticator' }],
  });
});

it("does not know someone else's factor", () => {
  expect(() => withApp.when(remove('key'))).toThrow('not found');
});

it('limits passkeys', () => {
  let history = withApp;
  for (let count = 0; count < MAX_PASSKEYS; count++) history = history.after(add('passkey', count));
  expect(() => history.when(add('passkey', 'more'))).toThrow('Remove one first');
});

it('has recovery codes only while it is on', () => {
  expect(() => off.when({ type: 'renew-recovery-codes', userId })).toThrow('Turn on');
});

it('loses every factor in a reset', () => {
  expect(withBoth.after({ type: 'reset', userId }).state).toEqual({ isOn: false, factors: [] });
  expect(off.when({ type: 'reset', userId })).toEqual([]);
});

it.each([
  ['stays on with no factor', withApp, { removedFactorIds: ['app'] }, true],
  ['comes on with no factor', off, { removedFactorIds: [], isOn: true }, true],
  ['goes off', withBoth, { removedFactorIds: [], isOn: false }, false],
])('%s, if the journal says so', (_, history, journal, isOn) => {
  const { state } = history.after({ type: 'catch-up', userId, ...journal });
  expect(state).toEqual({ isOn, factors: [] });
});
