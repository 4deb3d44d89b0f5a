import { jest } from '@jest/globals';
import { screen, waitFor } from '@testing-library/react';
import { page } from '../../shared/lib/page';
import { storedPaymentId } from '../../shared/sales/payment';
import {
  address,
  anOrder,
  aPendingOrder,
  aUser,
  enableStrictMode,
  findHeading,
  noConnection,
  openApp,
  passTime,
  refusal,
  unauthorized,
  VISITOR,
} from '../../testing';

const SUCCESS = '/payment-success?payment_intent=pi_1';
const FROM_STRIPE =
  'payment_intent=pi_1&payment_intent_client_secret=pi_1_secret_x&redirect_status=succeeded';
const LOGIN = `/api/login?returnTo=${encodeURIComponent(SUCCESS)}`;
const VERIFY = 'POST /api/verify-payment';
const READ = 'GET /api/checkout/pi_1';
const PAID = { success: true, order: anOrder() };

describe('after a payment', () => {
  it('goes to pricing when there was none', async () => {
    openApp('/payment-success');

    await waitFor(() => expect(address()).toBe('/pricing'));
  });

  it.each(['/payment-success', '/dashboard'])(
    "verifies it on Stripe's return to %s, and drops the secret",
    async (path) => {
      const { api } = openApp(`${path}?${FROM_STRIPE}`, { [VERIFY]: PAID });

      await findHeading('Payment Successful!');
      expect(address()).toBe(SUCCESS);
      expect(screen.getByRole('link', { name: 'Go to Dashboard' })).toHaveAttribute(
        'href',
        '/dashboard',
      );
      expect(api.listBodies(VERIFY)).toEqual([{ paymentIntentId: 'pi_1' }]);
    },
  );

  it('takes the payment from the session store, and then forgets it', async () => {
    enableStrictMode();
    storedPaymentId.write('pi_1');
    openApp('/payment-success', { [VERIFY]: { success: true, order: anOrder({ seats: 5 }) } });

    await screen.findByRole('link', { name: 'Invite your team' });
    expect(storedPaymentId.read()).toBeNull();
  });

  it.each(['/payment-success', '/dashboard'])(
    'believes the server and not the address %s, and lets a failed payment be tried again',
    async (path) => {
      const { follow } = openApp(`${path}?${FROM_STRIPE}`, {
        [VERIFY]: { success: false, order: aPendingOrder() },
        [READ]: aPendingOrder(),
      });
      await findHeading('The payment did not go through');

      await follow('Try again');

      await screen.findByRole('button', { name: 'Pay $89' });
      expect(address()).toBe('/checkout');
    },
  );

  it('does not confirm a paid order that opens nothing', async () => {
    openApp(SUCCESS, { [VERIFY]: { success: false, order: anOrder() } });

    expect(await findHeading('This was a test order')).toBeVisible();
  });

  it('says that an order is being refunded while Stripe holds its refund', async () => {
    const order = anOrder({ refundPending: 89, refundHeldFor: 'balance' });
    openApp(SUCCESS, { [VERIFY]: { success: false, order } });

    expect(await findHeading('This order is being refunded')).toBeVisible();
  });

  it.each([
    ['processing', 'Your payment is being processed'],
    ['awaiting_funds', 'We are waiting for your payment'],
  ] as const)('keeps checking one that is %s', async (status, heading) => {
    jest.useFakeTimers({ advanceTimers: true });
    const { api } = openApp(SUCCESS, {
      [VERIFY]: { success: false, order: anOrder({ status }) },
    });
    await findHeading(heading);

    api.answers[VERIFY] = PAID;
    await passTime(10_000);

    expect(await findHeading('Payment Successful!')).toBeVisible();
  });

  it('confirms nothing when the check fails, and checks again on request', async () => {
    jest.spyOn(console, 'warn').mockReturnValue();
    const { api, press } = openApp(SUCCESS, { [VERIFY]: noConnection });
    await screen.findByText(/Please do not pay again/);

    api.answers[VERIFY] = PAID;
    await press('Try again');

    expect(await findHeading('Payment Successful!')).toBeVisible();
  });

  it('says where the link went when it was paid with another address', async () => {
    const order = anOrder({ buyerId: null, email: 'ben@example.com' });
    openApp(SUCCESS, { [VERIFY]: { success: false, order } });

    await findHeading('This order was placed with another address');
    expect(screen.getByText(/We sent a link to ben@example.com/)).toBeVisible();
    expect(storedPaymentId.read()).toBeNull();
  });

  it.each([
    [true, 'You already have the course'],
    [false, 'This has been paid for already'],
  ])('says that a duplicate is refunded, with access %s', async (hasAccess, title) => {
    openApp(SUCCESS, {
      'GET /api/auth/user': aUser({ hasAccess }),
      [VERIFY]: { success: false, order: anOrder({ refundCause: 'duplicate' }) },
    });

    await findHeading(title);
    expect(screen.getByText(/we are refunding the \$89/)).toBeVisible();
  });

  it('says that the money goes back only once the refund is sent', async () => {
    const order = anOrder({ refundCause: 'duplicate', status: 'refunded' });
    openApp(SUCCESS, { [VERIFY]: { success: false, order } });

    expect(await screen.findByText(/the \$89 goes back/)).toBeVisible();
  });

  it("says so when it is not the learner's", async () => {
    openApp(SUCCESS, { [VERIFY]: refusal(404, 'not_found') });

    expect(await findHeading('We cannot find this payment')).toBeVisible();
  });

  it('keeps it for a learner whose sign-in has ended', async () => {
    jest.spyOn(console, 'warn').mockReturnValue();
    const leaveFor = jest.spyOn(page, 'leaveFor').mockReturnValue();
    openApp(SUCCESS, { [VERIFY]: unauthorized });

    await waitFor(() => expect(leaveFor).toHaveBeenCalledWith(LOGIN));
    expect(storedPaymentId.read()).toBe('pi_1');
  });

  it.each([anOrder({ buyerId: null }), refusal(404, 'not_found')])(
    'keeps it for a visitor, who is sent to sign in (%#)',
    async (answer) => {
      const replaceWith = jest.spyOn(page, 'replaceWith').mockReturnValue();
      openApp(`/dashboard?${FROM_STRIPE}`, { ...VISITOR, [READ]: answer });

      await waitFor(() => expect(replaceWith).toHaveBeenCalledWith(LOGIN));
      expect(storedPaymentId.read()).toBe('pi_1');
    },
  );

  it('tells a visitor that it failed, without asking for a sign-in', async () => {
    openApp(SUCCESS, { ...VISITOR, [READ]: aPendingOrder({ buyerId: null }) });

    expect(await findHeading('The payment did not go through')).toBeVisible();
  });
});

describe('a claim link', () => {
  const CLAIM = 'POST /api/orders/claim';

  it('takes a visitor through registration, and is then sent once', async () => {
    enableStrictMode();
    const { api, fill, follow, press } = openApp('/claim?token=abc', {
      ...VISITOR,
      'POST /api/auth/register': aUser(),
      [CLAIM]: PAID,
    });
    await findHeading('Claim your purchase');
    await follow('Create an account');
    api.answers['GET /api/auth/user'] = aUser({ hasAccess: true });

    await fill({
      'First name': 'Ana',
      'E-mail address': 'ana@example.com',
      Password: 'a long password',
    });
    await press('Create account');

    await findHeading('The course is yours');
    expect(api.listBodies(CLAIM)).toEqual([{ token: 'abc' }]);
  });

  it.each([
    [false, 'This link does not work'],
    [true, 'You already have the course'],
  ])('that is spent, with access %s, says "%s"', async (hasAccess, title) => {
    openApp('/claim?token=abc', {
      'GET /api/auth/user': aUser({ hasAccess }),
      [CLAIM]: refusal(400, 'invalid_link'),
    });

    expect(await findHeading(title)).toBeVisible();
  });
});
