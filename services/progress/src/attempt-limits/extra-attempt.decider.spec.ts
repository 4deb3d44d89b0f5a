import { given } from '@academy/testing';
import { countAttemptsLeft, extraAttemptDecider } from './extra-attempt.decider';

const allow = (used, maxAttempts) => ({
  learnerId: 'ana',
  courseId: 'main',
  moduleId: 'm',
  used,
  maxAttempts,
});

it.each([2, 5])('leaves exactly one attempt to someone who has used %i of 2', (used) => {
  const command = allow(used, 2);
  const allowed = given(extraAttemptDecider).after(command);
  expect(countAttemptsLeft(command, allowed.state.allowed)).toBe(1);
  expect(allowed.when(command)).toEqual([]);
});

it.each([allow(1, 2), allow(9, undefined)])(
  'does nothing while there is one left (%#)',
  (command) => {
    expect(given(extraAttemptDecider).when(command)).toEqual([]);
  },
);
