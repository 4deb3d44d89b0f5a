import { screen, waitFor } from '@testing-library/react';
import {
  aUser,
  enableStrictMode,
  findHeading,
  findToast,
  noContent,
  openApp,
  refusal,
} from '../../testing';

describe('the profile', () => {
  it('saves the name and time zone, and shows the new name in the header', async () => {
    const { api, user, fill, press } = openApp('/profile', {
      'PATCH /api/profile': aUser({ firstName: 'Anabela' }),
    });

    await fill({ 'First name': 'Anabela' });
    await user.clear(screen.getByLabelText('Last name (optional)'));
    await user.selectOptions(screen.getByLabelText('Time zone'), 'America/Los_Angeles');
    await press('Save changes');

    expect(await screen.findByRole('link', { name: 'Anabela (your profile)' })).toBeVisible();
    expect(api.listBodies('PATCH /api/profile')).toEqual([
      { firstName: 'Anabela', lastName: null, timeZone: 'America/Los_Angeles' },
    ]);
  });

  it('keeps the old address until the new one is confirmed', async () => {
    const { fill, press } = openApp('/profile', {
      'PUT /api/profile/email': aUser({ pendingEmail: 'new@example.com' }),
    });

    await fill({ 'New e-mail address': 'new@example.com', 'Your password': 'a long password' });
    await press('Change e-mail address');

    expect(await screen.findByText(/Your address changes to new@example.com/)).toBeVisible();
    expect(screen.getByText('ana@example.com')).toBeVisible();
    expect(screen.getByLabelText('Your password')).toHaveValue('');
  });

  it('asks for an address that a restore has lost, and claims to have sent no link', async () => {
    const lost = { email: '1@address-lost.invalid', formerEmail: 'ana@example.com' };
    openApp('/profile', { 'GET /api/auth/user': aUser({ ...lost, emailVerified: false }) });

    expect(await screen.findByText(/you sign in as ana@example.com/)).toBeVisible();
    expect(screen.queryByRole('button', { name: 'Resend the link' })).toBeNull();
  });

  it('promises no link when the new address is the present one', async () => {
    const { fill, press } = openApp('/profile', { 'PUT /api/profile/email': aUser() });

    await fill({ 'New e-mail address': 'Ana@example.com', 'Your password': 'a long password' });
    await press('Change e-mail address');

    expect(await findToast('Address unchanged')).toBeVisible();
  });

  it('shows a wrong current password beside its field', async () => {
    const { fill, press } = openApp('/profile', {
      'PUT /api/profile/password': refusal(400, 'invalid_input', '', {
        currentPassword: 'Is not right',
      }),
    });

    await fill({ 'Current password': 'a wrong one', 'New password': 'a long password' });
    await press('Change password');

    await waitFor(() =>
      expect(screen.getByLabelText('Current password')).toHaveAccessibleDescription('Is not right'),
    );
  });

  it('lets someone with no password set one by mail', async () => {
    const { api, press } = openApp('/profile', {
      'GET /api/auth/user': aUser({ hasPassword: false }),
      'POST /api/auth/forgot-password': noContent,
    });

    await press('E-mail me a link');

    await findToast('Link sent');
    expect(api.listBodies('POST /api/auth/forgot-password')).toEqual([
      { email: 'ana@example.com' },
    ]);
    expect(screen.queryByLabelText('Current password')).not.toBeInTheDocument();
  });
});

describe('verifying an address', () => {
  const UNVERIFIED = { 'GET /api/auth/user': aUser({ emailVerified: false }) };

  it('spends the link once, and ends the reminder', async () => {
    enableStrictMode();
    const { api, follow } = openApp('/verify-email?token=secret', {
      ...UNVERIFIED,
      'POST /api/auth/verify-email': aUser(),
    });

    await findHeading('Your address is verified');
    await follow('Go to your dashboard');

    await findHeading('Welcome, Ana');
    expect(screen.queryByRole('complementary')).not.toBeInTheDocument();
    expect(api.listBodies('POST /api/auth/verify-email')).toEqual([{ token: 'secret' }]);
  });

  it('says why a link was refused, and claims no success', async () => {
    const message = 'This link was for a change of address that has been cancelled.';
    openApp('/verify-email?token=other', {
      'POST /api/auth/verify-email': refusal(400, 'invalid_link', message),
    });

    await findHeading('This link does not work');
    expect(screen.getByText(`${message} You are signed in as ana@example.com.`)).toBeVisible();
  });

  it('offers a new link when the old one is spent', async () => {
    const { api, press } = openApp('/verify-email?token=old', {
      ...UNVERIFIED,
      'POST /api/auth/verify-email': refusal(400, 'invalid_link'),
      'POST /api/auth/send-verification': noContent,
    });

    await findHeading('This link does not work');
    await press('Resend the link');

    await findToast('Link sent');
    expect(api.writes).toContain('POST /api/auth/send-verification');
  });
});
