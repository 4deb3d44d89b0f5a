import { jest } from '@jest/globals';
import { act, screen } from '@testing-library/react';
import type { ReactNode } from 'react';
import {
  aCheckout,
  anOffer,
  anOrder,
  aPendingOrder,
  enableStrictMode,
  findHeading,
  findToast,
  openApp,
} from '../../testing';

const confirmPayment = jest.fn<(options: object) => Promise<object>>();
const loadStripe = jest.fn<(key: string) => Promise<object>>();
let options: object;
let fields: { onReady: () => void; onLoadError: () => void };

jest.unstable_mockModule('@stripe/stripe-js/pure', () => ({ loadStripe }));
jest.unstable_mockModule('@stripe/react-stripe-js', () => ({
  useStripe: () => ({ confirmPayment }),
  useElements: () => 'elements',
  Elements(props: { options: object; children: ReactNode }) {
    options = props.options;
    return props.children;
  },
  PaymentElement(props: typeof fields) {
    fields = props;
    return <p>Card fields</p>;
  },
}));

function openCheckout(mode: 'test' | 'live', path = '/checkout?client_secret=pi_1_secret_x') {
  return openApp(path, {
    'GET /api/subscription-plans': [anOffer({ mode, publishableKey: 'pk_1' })],
    'POST /api/create-subscription': aCheckout(),
    'GET /api/checkout/pi_1': aPendingOrder({ mode }),
    'POST /api/verify-payment': { success: true, order: anOrder({ mode }) },
  });
}

async function tellFields(event: keyof typeof fields) {
  await screen.findByText('Card fields');
  act(() => fields[event]());
}

beforeEach(() => {
  loadStripe.mockReset().mockResolvedValue({});
  confirmPayment.mockReset().mockResolvedValue({ paymentIntent: { status: 'succeeded' } });
});

describe("Stripe's form", () => {
  it('is given the key, the secret and the tokens, and pays once it is ready', async () => {
    document.documentElement.style.setProperty('--color-brand-ink', '#4338ca');
    const { press } = openCheckout('live');
    expect(await screen.findByRole('button', { name: 'Pay $89' })).toBeDisabled();
    expect(screen.queryByText(/Test mode|Sandbox/)).not.toBeInTheDocument();

    await tellFields('onReady');
    await press('Pay $89');

    await findHeading('Payment Successful!');
    expect(loadStripe.mock.calls).toEqual([['pk_1']]);
    expect(options).toMatchObject({
      clientSecret: 'pi_1_secret_x',
      appearance: { variables: { colorPrimary: '#4338ca' } },
    });
    expect(confirmPayment.mock.calls).toEqual([
      [
        {
          elements: 'elements',
          confirmParams: { return_url: `${location.origin}/payment-success` },
          redirect: 'if_required',
        },
      ],
    ]);
  });

  it('says when it is in test mode', async () => {
    openCheckout('test');

    expect(await screen.findByText('Test mode.')).toBeVisible();
  });

  it("confirms once however often it is pressed, and passes on Stripe's refusal", async () => {
    enableStrictMode();
    let refuse: (result: object) => void = () => undefined;
    confirmPayment.mockReturnValue(new Promise((resolve) => (refuse = resolve)));
    const { press } = openCheckout('live');
    await tellFields('onReady');

    await press('Pay $89');
    await press('Processing...');
    refuse({ error: { message: 'Your card has expired.' } });

    await findToast('Payment Failed');
    expect(await screen.findByRole('button', { name: 'Pay $89' })).toBeEnabled();
    expect(screen.getByRole('alert')).toHaveTextContent('Your card has expired.');
    expect(confirmPayment).toHaveBeenCalledTimes(1);
  });

  it('says when the script or the fields cannot be loaded, and tries again', async () => {
    loadStripe.mockRejectedValueOnce(new Error('Failed to load Stripe.js'));
    const { press } = openCheckout('live');
    expect(await screen.findByRole('alert')).toHaveTextContent('could not be loaded from Stripe');

    await press('Try again');
    await tellFields('onLoadError');
    await press('Try again');

    expect(await screen.findByText('Card fields')).toBeVisible();
  });

  it('returns to the dashboard when it is embedded', async () => {
    const { press } = openCheckout('live', '/pricing?embedded=1');
    await tellFields('onReady');

    await press('Complete Subscription');

    await findToast('Payment Successful');
    expect(confirmPayment.mock.calls).toMatchObject([
      [{ confirmParams: { return_url: `${location.origin}/dashboard` } }],
    ]);
  });

  it('is not loaded for someone who only looks at the price', async () => {
    openCheckout('live', '/pricing');

    await findHeading('Your order');
    expect(loadStripe).not.toHaveBeenCalled();
  });
});
