import { screen } from '@testing-library/react';
import { address, aUser, findHeading, findRegion, openApp } from '../../../testing';

it('leads staff of whom it is required from the back office to the set-up', async () => {
  openApp('/admin/users', {
    'GET /api/auth/user': aUser({ role: 'admin', isTwoStepRequired: true }),
  });

  await findHeading('Protect your account');
  expect(address()).toBe('/profile/two-step?returnTo=%2Fadmin%2Fusers');
  expect(screen.queryByRole('link', { name: /^Continue/ })).toBeNull();
});

it('says why an academy at an IP address has no passkeys', async () => {
  openApp('/profile');

  const panel = await findRegion('Two-step sign-in');
  expect(await panel.findByText(/once the academy has a host name/)).toBeVisible();
  expect(panel.queryByRole('button', { name: 'Add a passkey' })).toBeNull();
});

it('asks a learner to verify their address first', async () => {
  openApp('/profile', { 'GET /api/auth/user': aUser({ emailVerified: false }) });

  const panel = await findRegion('Two-step sign-in');
  expect(await panel.findByRole('button', { name: /^Set up/ })).toBeDisabled();
  expect(panel.getByText(/first verify your e-mail address/)).toBeVisible();
});
