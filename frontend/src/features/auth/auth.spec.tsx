import { screen, waitFor } from '@testing-library/react';
import {
  address,
  anOrder,
  answerAsVisitor,
  aSite,
  aUser,
  findHeading,
  noContent,
  openApp,
  refusal,
  VISITOR,
} from '../../testing';
import { storedPaymentId } from '../../shared/sales/payment';

const CREDENTIALS = { 'E-mail address': 'ana@example.com', Password: 'a long password' };

describe('signing in', () => {
  it.each([
    ['/courses', '/courses'],
    ['//example.com', '/'],
    ['https://example.com', '/'],
  ])('with returnTo %s ends at %s', async (returnTo, expected) => {
    const { fill, press } = openApp(`/sign-in?returnTo=${returnTo}`, {
      ...VISITOR,
      'POST /api/auth/login': aUser(),
    });

    await fill(CREDENTIALS);
    await press('Sign In');

    await screen.findByRole('link', { name: 'Logout' });
    expect(address()).toBe(expected);
  });

  it.each([
    [
      refusal(401, 'invalid_credentials', 'Unauthorized'),
      'The e-mail address or password is not right.',
    ],
    [refusal(429, 'too_many', 'Try again in 5 minutes.'), 'Try again in 5 minutes.'],
  ])('explains a refusal and stays on the form (%#)', async (answer, message) => {
    const { fill, press } = openApp('/sign-in', { ...VISITOR, 'POST /api/auth/login': answer });

    await fill(CREDENTIALS);
    await press('Sign In');

    expect(await screen.findByRole('alert')).toHaveTextContent(message);
    expect(screen.queryByText('Unauthorized')).not.toBeInTheDocument();
    expect(screen.getByLabelText('E-mail address')).toHaveValue('ana@example.com');
  });

  it('keeps the destination when the visitor turns to registration and back', async () => {
    const { follow } = openApp('/sign-in?returnTo=/courses', VISITOR);

    await follow('Create an account');
    expect(address()).toBe('/register?returnTo=%2Fcourses');
    await follow('Sign In');
    expect(address()).toBe('/sign-in?returnTo=%2Fcourses');
  });

  it('offers single sign-on when it is set up, and explains its failure', async () => {
    openApp('/sign-in?error=sso_email_taken&returnTo=/courses', {
      ...VISITOR,
      'GET /api/site': aSite({ singleSignOn: true }),
    });

    const link = await screen.findByRole('link', { name: 'Continue with single sign-on' });
    expect(link.getAttribute('href')).toMatch(/^\/api\/auth\/sso\?returnTo=%2Fcourses&timeZone=\w/);
    expect(screen.getByRole('alert')).toHaveTextContent('Sign in with your password.');
  });
});

describe('arriving with a purchase', () => {
  it('says that the payment has arrived, and leads to an account at its address', async () => {
    storedPaymentId.write('pi_1');
    const { follow } = openApp('/sign-in?returnTo=/payment-success', {
      ...VISITOR,
      'GET /api/checkout/pi_1': anOrder({ buyerId: null, email: 'buyer@example.com' }),
    });

    await findHeading('Your payment has arrived');
    expect(
      screen.getByText(/create an account or sign in with the address that you gave, and .* opens/),
    ).toBeVisible();
    await follow('Create an account');

    await findHeading('Create your account');
    expect(screen.getByLabelText('E-mail address')).toHaveValue('buyer@example.com');
    expect(address()).toBe('/register?returnTo=%2Fpayment-success');
  });

  it.each([
    anOrder({ status: 'pending', buyerId: null }),
    refusal(404, 'not_found'),
    refusal(503, 'unavailable'),
  ])('does not say so unless the server does (%#)', async (answer) => {
    storedPaymentId.write('pi_1');
    openApp('/sign-in', { ...VISITOR, 'GET /api/checkout/pi_1': answer });

    expect(await findHeading('Sign in')).toBeVisible();
  });
});

describe('registering', () => {
  it('begins with what the visitor answered in onboarding', async () => {
    answerAsVisitor();
    openApp('/register', VISITOR);

    expect(await screen.findByLabelText('First name')).toHaveValue('Ana');
    expect(screen.getByLabelText('Last name (optional)')).toHaveValue('Silva');
    expect(screen.getByLabelText('E-mail address')).toHaveValue('ana@example.com');
  });

  it('says what is missing beside each field, and sends nothing', async () => {
    const { api, fill, press } = openApp('/register', VISITOR);

    await fill({ 'E-mail address': 'ana', Password: 'short' });
    await press('Create account');

    expect(screen.getByLabelText('First name')).toHaveAccessibleDescription('Must not be empty');
    expect(screen.getByLabelText('First name')).toHaveFocus();
    expect(screen.getByLabelText('E-mail address')).toHaveAccessibleDescription(
      'Must be an e-mail address',
    );
    expect(screen.getByLabelText('Password')).toHaveAccessibleDescription(
      'Must be at least 8 characters',
    );
    expect(api.writes).toEqual([]);
  });

  it("sends the device's time zone, and shows a taken address beside its field", async () => {
    const { api, fill, press } = openApp('/register', {
      ...VISITOR,
      'POST /api/auth/register': refusal(409, 'email_taken', 'Taken', { email: 'Is in use' }),
    });

    await fill({ 'First name': 'Ana', ...CREDENTIALS });
    await press('Create account');

    await waitFor(() =>
      expect(screen.getByLabelText('E-mail address')).toHaveAccessibleDescription('Is in use'),
    );
    expect(api.listBodies('POST /api/auth/register')).toMatchObject([
      { firstName: 'Ana', timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone },
    ]);
  });
});

describe('resetting a password', () => {
  it('does not say whether the address has an account', async () => {
    const { fill, press } = openApp('/forgot-password', {
      ...VISITOR,
      'POST /api/auth/forgot-password': noContent,
    });

    await fill({ 'E-mail address': 'ana@example.com' });
    await press('Send the link');

    expect(await screen.findByRole('status')).toHaveTextContent(
      'If ana@example.com has an account',
    );
  });

  it.each([
    ['Ana@example.com', '/courses'],
    ['someone.else@example.com', '/'],
  ])('leads on from the link that %s asked for to %s', async (email, destination) => {
    const asking = openApp('/forgot-password?returnTo=%2Fcourses', {
      ...VISITOR,
      'POST /api/auth/forgot-password': noContent,
    });
    await asking.fill({ 'E-mail address': email });
    await asking.press('Send the link');
    await screen.findByText(email);
    asking.close();

    const { fill, press } = openApp('/reset-password?token=secret', {
      ...VISITOR,
      'POST /api/auth/reset-password': aUser(),
    });
    await fill({ 'New password': 'a long password' });
    await press('Save password');

    await waitFor(() => expect(address()).toBe(destination));
  });

  it('offers a new link when the old one is spent', async () => {
    const { fill, press } = openApp('/reset-password?token=old', {
      ...VISITOR,
      'POST /api/auth/reset-password': refusal(400, 'invalid_link'),
    });

    await fill({ 'New password': 'a long password' });
    await press('Save password');

    expect(await screen.findByRole('link', { name: 'Ask for a new link' })).toHaveAttribute(
      'href',
      '/forgot-password',
    );
  });
});

it('asks for a missing name once, and then shows the page that was asked for', async () => {
  const { fill, press, api } = openApp('/courses', {
    'GET /api/auth/user': aUser({ firstName: '', lastName: 'Silva' }),
    'PATCH /api/profile': aUser(),
  });

  await findHeading('What is your name?');
  await fill({ 'First name': 'Ana' });
  await press('Continue');

  await screen.findByRole('link', { name: 'Logout' });
  expect(address()).toBe('/courses');
  expect(api.listBodies('PATCH /api/profile')).toMatchObject([
    { firstName: 'Ana', lastName: 'Silva' },
  ]);
});

it('sends an address as it was typed, curly apostrophe and all', async () => {
  const { fill, press, api } = openApp('/sign-in', {
    ...VISITOR,
    'POST /api/auth/login': aUser(),
  });

  await fill({ ...CREDENTIALS, 'E-mail address': 'o’neil@bücher.example' });
  await press('Sign In');

  await screen.findByRole('link', { name: 'Logout' });
  expect(api.listBodies('POST /api/auth/login')).toMatchObject([
    { email: 'o’neil@bücher.example' },
  ]);
});
