import { given, toEventNames } from '@academy/testing';
import { accountDecider } from './account.decider';

const userId = 'ana';
const registered = (role) =>
  given(accountDecider).after({ type: 'register', userId, role, emailVerified: false });

it('verifies an address once', () => {
  const verify = { type: 'verify-email', userId };
  expect(toEventNames(registered('learner').when(verify))).toEqual(['email-verified']);
  expect(registered('learner').after(verify).when(verify)).toEqual([]);
});

it('counts a confirmed new address as verified', () => {
  expect(registered('learner').after({ type: 'change-email', userId }).state.verified).toBe(true);
});

it.each([{ type: 'erase' }, { type: 'change-role', role: 'learner' }])(
  'refuses to $type the last admin only',
  (command) => {
    expect(() => registered('admin').when({ ...command, userId, admins: 1 })).toThrow('last admin');
    expect(registered('admin').when({ ...command, userId, admins: 2 })).toHaveLength(1);
  },
);

it('records nothing when the role is the one it has', () => {
  expect(
    registered('admin').when({ type: 'change-role', userId, role: 'admin', admins: 1 }),
  ).toEqual([]);
});

it('leaves a tombstone when it is erased', () => {
  const erased = registered('learner').after({ type: 'erase', userId, admins: 1 });
  expect(() => erased.when({ type: 'change-profile', userId })).toThrow('User not found');
  expect(() => erased.when({ type: 'register', userId, role: 'learner' })).toThrow('exists');
});
