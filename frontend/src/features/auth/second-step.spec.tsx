import { jest } from '@jest/globals';
import { screen, waitFor } from '@testing-library/react';
import { page } from '../../shared/lib/page';
import { address, aUser, findHeading, openApp, refusal, VISITOR } from '../../testing';

const secondStepRequired = refusal(401, 'second_step_required', 'Unauthorized');
const expired = refusal(400, 'sign_in_expired');
const PENDING = {
  ...VISITOR,
  'GET /api/auth/second-step': { methods: ['authenticator', 'recovery-code'] },
};

it('asks for a code after the password, takes a recovery code, and goes on to the page', async () => {
  const { api, fill, press } = openApp('/profile', {
    ...PENDING,
    'POST /api/auth/login': secondStepRequired,
    'POST /api/auth/second-step': aUser({ hasTwoStep: true }),
  });

  await fill({ 'E-mail address': 'ana@example.com', Password: 'a long password' });
  await press('Sign In');
  await press('Use a recovery code');
  await fill({ 'Recovery code': 'abcd-efgh' });
  await press('Continue');

  await findHeading('Your profile');
  expect(address()).toBe('/profile');
  expect(api.listBodies('POST /api/auth/second-step')).toEqual([{ code: 'abcd-efgh' }]);
});

it('leads back to the first step once the time has run out', async () => {
  const { api, fill, press } = openApp('/sign-in/second-step?returnTo=%2Fprofile', {
    ...PENDING,
    'POST /api/auth/second-step': expired,
  });

  await fill({ 'Code from your app': '123 456' });
  api.answers['GET /api/auth/second-step'] = expired;
  await press('Continue');

  expect(await screen.findByRole('link', { name: 'Sign in again' })).toHaveAttribute(
    'href',
    '/sign-in?returnTo=%2Fprofile',
  );
});

it('follows a new password with the second step', async () => {
  const replaceWith = jest.spyOn(page, 'replaceWith').mockReturnValue();
  const { fill, press } = openApp('/reset-password?token=abc', {
    ...VISITOR,
    'POST /api/auth/reset-password': secondStepRequired,
  });

  await fill({ 'New password': 'a new password' });
  await press('Save password');

  await waitFor(() => expect(replaceWith).toHaveBeenCalledWith('/sign-in/second-step?after=reset'));
});
