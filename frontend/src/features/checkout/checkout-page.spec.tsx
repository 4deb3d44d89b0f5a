import { jest } from '@jest/globals';
import { screen, waitFor } from '@testing-library/react';
import {
  aCheckout,
  address,
  anOrder,
  aPendingOrder,
  enableStrictMode,
  findHeading,
  findRegion,
  findToast,
  noConnection,
  openApp,
  refusal,
} from '../../testing';

const CHECKOUT = '/checkout?client_secret=pi_1_secret_x&amount=1';
const READ = 'GET /api/checkout/pi_1';
const PAY = 'POST /api/sandbox/payments/pi_1';

describe('the checkout', () => {
  it('goes to pricing without a secret', async () => {
    openApp('/checkout?amount=89');

    await waitFor(() => expect(address()).toBe('/pricing'));
  });

  it("shows the server's amount, and takes the secret out of the address", async () => {
    enableStrictMode();
    openApp(CHECKOUT, {
      [READ]: aPendingOrder({ seats: 2, discount: 20, amount: 158, couponCode: 'SPRING' }),
    });

    const summary = await findRegion('Order Summary');
    expect(summary.getAllByRole('definition').map((sum) => sum.textContent)).toEqual([
      '$178',
      '−$20',
      '$158',
    ]);
    expect(screen.getByRole('button', { name: 'Pay $158' })).toBeVisible();
    expect(address()).toBe('/checkout');
  });

  it.each([
    ['/pricing?seats=3&client_secret=pi_1_secret_x#faq', '/pricing?seats=3#faq'],
    ['/nowhere?payment_intent_client_secret=pi_1_secret_x', '/nowhere'],
    [
      `/forgot-password?returnTo=${encodeURIComponent(CHECKOUT)}`,
      '/forgot-password?returnTo=%2Fcheckout',
    ],
  ])('takes the secret out of %s, even while the server is out of reach', async (path, clean) => {
    openApp(path, { 'GET /api/auth/user': noConnection });

    await waitFor(() => expect(location.href).toBe(location.origin + clean));
  });

  it('is reached from pricing with the secret in no address', async () => {
    const visits = [jest.spyOn(history, 'pushState'), jest.spyOn(history, 'replaceState')];
    const { press } = openApp('/pricing', {
      'POST /api/create-payment-intent': aCheckout(),
      [READ]: aPendingOrder(),
    });

    await press('Continue to payment');

    await findHeading('Order Summary');
    const addresses = visits.flatMap(({ mock }) => mock.calls.map(([, , url]) => url));
    expect(addresses).toContain('/checkout');
    expect(addresses.join()).not.toContain('secret');
  });

  it('labels the sandbox, asks for no card, and can be paid after a decline', async () => {
    const { api, press } = openApp(CHECKOUT, {
      [READ]: aPendingOrder(),
      [PAY]: ({ outcome }: { outcome: string }) => ({
        status: outcome === 'succeed' ? 'succeeded' : 'declined',
      }),
      'POST /api/verify-payment': { success: true, order: anOrder() },
    });
    await screen.findByText('Sandbox: this is a test payment');
    expect(screen.queryByRole('textbox')).not.toBeInTheDocument();

    await press('Simulate a declined card');
    await findToast('Payment Failed');
    await press('Pay $89');

    await findHeading('Payment Successful!');
    expect(api.listBodies(PAY)).toEqual([{ outcome: 'decline' }, { outcome: 'succeed' }]);
  });

  it('finds out that a payment whose answer was lost has gone through', async () => {
    const { api, press } = openApp(CHECKOUT, { [READ]: aPendingOrder(), [PAY]: noConnection });
    await findHeading('Order Summary');
    api.answers[READ] = anOrder();

    await press('Pay $89');

    expect(await findHeading('This order is already paid')).toBeVisible();
  });

  it.each([
    ['This order has expired', anOrder({ status: 'cancelled' }), '/pricing'],
    ['This order has expired', aPendingOrder({ mode: 'test' }), '/pricing'],
    ['We cannot find this order', refusal(404, 'not_found'), '/pricing'],
    ['This order is already paid', anOrder(), '/payment-success?payment_intent=pi_1'],
    [
      'A payment has been made for this order',
      anOrder({ status: 'processing' }),
      '/payment-success?payment_intent=pi_1',
    ],
  ])('says "%s" in place of the form (%#)', async (title, answer, onward) => {
    openApp(CHECKOUT, { [READ]: answer });

    await findHeading(title);
    expect(screen.getByRole('link', { name: /Start a new order|Continue/ })).toHaveAttribute(
      'href',
      onward,
    );
    expect(screen.queryByRole('button', { name: /^Pay/ })).not.toBeInTheDocument();
  });
});
