import { screen, waitFor, within } from '@testing-library/react';
import {
  aCheckout,
  address,
  anOffer,
  anOrder,
  answerAsVisitor,
  aPendingOrder,
  aSite,
  aUser,
  enableStrictMode,
  findHeading,
  findRegion,
  findToast,
  noConnection,
  openApp,
  refusal,
  VISITOR,
} from '../../testing';

const BUY = 'Continue to payment';
const ORDER = 'POST /api/create-payment-intent';
const SELLING = { [ORDER]: aCheckout(), 'GET /api/checkout/pi_1': aPendingOrder() };
const BAD_COUPON = refusal(400, 'invalid_input', 'Invalid', { couponCode: 'Has expired' });

const aQuote = (discount: number) => ({
  seats: 1,
  unitPrice: 89,
  discount,
  amount: 89 - discount,
  currency: 'USD',
  couponCode: 'SPRING',
});
const total = () => screen.getByText('Total').nextElementSibling;
const findFeatures = async () =>
  within(await screen.findByRole('list', { name: 'What is included' })).getAllByRole('listitem');

describe('what pricing says', () => {
  it('has 8 features and 4 questions, with the counts and terms from the server', async () => {
    openApp('/pricing', {
      ...VISITOR,
      'GET /api/subscription-plans': [anOffer({ price: 49.5, guaranteeDays: 14 })],
    });

    expect(await findFeatures()).toHaveLength(8);
    expect(screen.getByRole('region', { name: 'AI Business Growth Mastery' })).toHaveTextContent(
      /\$49\.50 one-time.*2 modules.*2 templates.*3 AI business tools.*14-day money-back guarantee/,
    );
    expect(
      (await findRegion('Frequently Asked Questions')).getAllByRole('heading', { level: 3 }),
    ).toHaveLength(4);
    expect(screen.getByRole('link', { name: 'Have an Account? Sign In' })).toHaveAttribute(
      'href',
      '/api/login',
    );
    expect(screen.getByRole('link', { name: 'Try the first module free' })).toBeVisible();
  });

  it('promises no guarantee when there is none', async () => {
    openApp('/pricing', { 'GET /api/subscription-plans': [anOffer({ guaranteeDays: 0 })] });

    expect(await findFeatures()).toHaveLength(8);
    expect(screen.getByRole('main')).not.toHaveTextContent(/0.day|refund/);
  });

  it.each([
    [[], 'Not on sale just yet'],
    [[anOffer({ forSale: false })], 'Not on sale just yet'],
    [noConnection, 'We could not load the price'],
  ])('sells nothing when it cannot (%#)', async (plans, title) => {
    openApp('/pricing', { 'GET /api/subscription-plans': plans });

    await findHeading(title);
    expect(screen.queryByRole('button', { name: BUY })).not.toBeInTheDocument();
  });

  it('has nothing to pay when access is open', async () => {
    openApp('/pricing', {
      'GET /api/subscription-plans': [],
      'GET /api/site': aSite({ accessMode: 'open' }),
    });

    await findHeading('There is nothing to pay');
    expect(screen.queryByRole('button', { name: BUY })).not.toBeInTheDocument();
  });

  it('lets the banner after onboarding be dismissed', async () => {
    answerAsVisitor();
    const { press } = openApp('/pricing', VISITOR);

    await press('Dismiss this message');

    expect(screen.queryByText('Your AI Journey is Ready!')).not.toBeInTheDocument();
  });

  it('tells someone that they have access, and sells them only seats for a team', async () => {
    const { api, fill, press } = openApp('/pricing', {
      'GET /api/auth/user': aUser({ hasAccess: true }),
    });
    await findHeading('You already have access');
    expect(screen.getByLabelText('Seats')).toHaveValue('2');

    await fill({ Seats: '1' });
    await press(BUY);

    expect(screen.getByLabelText('Seats')).toHaveAccessibleDescription('Must be at least 2');
    expect(api.writes).toEqual([]);
  });
});

describe('ordering', () => {
  it.each([
    ['2,5', 'Must be a whole number'],
    ['500', 'Must be at most 100'],
  ])('neither rounds nor lowers %s seats', async (seats, message) => {
    const { api, fill, press } = openApp(`/pricing?seats=${seats}`, { ...VISITOR, ...SELLING });
    await fill({ 'E-mail address': 'ana@example.com' });
    await press(BUY);

    expect(screen.getByLabelText('Seats')).toHaveValue(seats);
    expect(screen.getByLabelText('Seats')).toHaveAccessibleDescription(message);
    expect(api.writes).toEqual([]);
  });

  it("sends a visitor's address, seats and company, and no price", async () => {
    const { api, fill, press } = openApp('/pricing?seats=5', { ...VISITOR, ...SELLING });
    await press(BUY);
    expect(screen.getByLabelText('E-mail address')).toHaveAccessibleDescription(
      'Must not be empty',
    );
    expect(total()).toHaveTextContent('$445');

    await fill({
      'E-mail address': 'ana@example.com',
      'Company (optional)': 'Silva Studio',
      'VAT number (optional)': 'PT123',
    });
    await press(BUY);

    await findHeading('Order Summary');
    expect(api.listBodies(ORDER)).toEqual([
      { seats: 5, email: 'ana@example.com', company: 'Silva Studio', vatNumber: 'PT123' },
    ]);
  });

  it('explains a bad coupon, and takes a good one off the total, without ordering on Enter', async () => {
    const { api, fill, user } = openApp('/pricing', { 'POST /api/quote': BAD_COUPON });
    await fill({ 'Coupon code': 'winter' });
    await user.keyboard('{Enter}');
    await waitFor(() =>
      expect(screen.getByLabelText('Coupon code')).toHaveAccessibleDescription('Has expired'),
    );

    api.answers['POST /api/quote'] = aQuote(17.8);
    await fill({ 'Coupon code': 'spring' });
    await user.keyboard('{Enter}');

    await waitFor(() => expect(total()).toHaveTextContent('$71.20'));
    expect(api.listBodies(ORDER)).toEqual([]);
  });

  it("asks about a coupon with the visitor's address, and again once that is typed", async () => {
    const { api, fill, press, user } = openApp('/pricing', {
      ...VISITOR,
      'POST /api/quote': BAD_COUPON,
    });
    await fill({ 'Coupon code': 'spring' });
    await press('Apply');
    await screen.findByText('Has expired');

    api.answers['POST /api/quote'] = aQuote(17.8);
    await fill({ 'E-mail address': 'ana@example.com' });
    await user.tab();

    await waitFor(() => expect(total()).toHaveTextContent('$71.20'));
    expect(api.listBodies('POST /api/quote')).toEqual([
      { seats: 1, couponCode: 'spring' },
      { seats: 1, couponCode: 'spring', email: 'ana@example.com' },
    ]);
  });

  it('shows a coupon that is refused with the order beside its field, until it is changed', async () => {
    const { fill, press } = openApp('/pricing', { [ORDER]: BAD_COUPON });
    await fill({ 'Coupon code': 'winter' });
    await press(BUY);

    const field = screen.getByLabelText('Coupon code');
    await waitFor(() => expect(field).toHaveFocus());
    expect(field).toBeVisible();
    expect(field).toHaveAccessibleDescription('Has expired');
    await fill({ 'Coupon code': 'spring' });
    expect(field).toBeValid();
  });

  it('passes over the checkout when a coupon makes the order free', async () => {
    const { fill, press } = openApp('/pricing', {
      'POST /api/quote': aQuote(89),
      [ORDER]: aCheckout({ clientSecret: null, amount: 0 }),
      'POST /api/verify-payment': {
        success: true,
        order: anOrder({ amount: 0, receiptNumber: null }),
      },
    });
    await fill({ 'Coupon code': 'spring' });
    await press('Apply');

    await press('Get the course free');

    await findHeading('Your order is complete');
    expect(address()).toBe('/payment-success?payment_intent=pi_1');
  });

  it.each([
    [refusal(503, 'unavailable', 'Stripe is out of reach.'), 'Stripe is out of reach.'],
    [noConnection, 'Failed to process payment. Please try again.'],
    [aCheckout({ clientSecret: null }), 'No client secret received'],
  ])('says why no order was placed (%#)', async (answer, message) => {
    const { press } = openApp('/pricing', { [ORDER]: answer });

    await press(BUY);

    await findToast(message);
    expect(await screen.findByRole('button', { name: BUY })).toBeEnabled();
  });

  it('leads a visitor who has already paid to an account', async () => {
    answerAsVisitor();
    const { press } = openApp('/pricing', {
      ...VISITOR,
      [ORDER]: refusal(409, 'already_paid', 'You have already paid.'),
    });

    await press(BUY);

    expect(await screen.findByText(/You have already paid/)).toContainElement(
      screen.getByRole('link', { name: 'Create your account' }),
    );
  });
});

describe('what was typed in the order form', () => {
  const TYPED = { Seats: '3', 'Coupon code': 'spring', 'Address (optional)': '1 High Street' };

  async function typeAsVisitor(email: string) {
    const { fill, close } = openApp('/pricing?seats=5', VISITOR);
    await fill({ 'E-mail address': email, ...TYPED });
    close();
  }

  it.each([
    ['a reload', '/pricing?seats=5', VISITOR],
    ['signing in with that address', '/pricing', {}],
    ['a move to the embedded form', '/pricing?embedded=1', {}],
  ])('is on show after %s', async (_, path, answers) => {
    await typeAsVisitor('Ana@example.com');
    openApp(path, answers);

    for (const [label, value] of Object.entries(TYPED)) {
      expect(await screen.findByLabelText(label)).toHaveValue(value);
      expect(screen.getByLabelText(label)).toBeVisible();
    }
  });

  it('gives way to a link for another number of seats', async () => {
    await typeAsVisitor('ana@example.com');
    openApp('/pricing?seats=10', VISITOR);

    expect(await screen.findByLabelText('Seats')).toHaveValue('10');
    expect(screen.getByLabelText('E-mail address')).toHaveValue('ana@example.com');
  });

  it('is not shown to an account with another address', async () => {
    await typeAsVisitor('ben@example.com');
    openApp('/pricing');

    expect(await screen.findByLabelText('Address (optional)')).toHaveValue('');
  });
});

describe('the embedded form', () => {
  const SUBSCRIBE = 'POST /api/create-subscription';
  const EMBEDDED = {
    [SUBSCRIBE]: aCheckout(),
    'GET /api/checkout/pi_1': aPendingOrder(),
    'POST /api/sandbox/payments/pi_1': { status: 'succeeded' },
    'POST /api/verify-payment': { success: true, order: anOrder() },
  };

  it("takes a learner's payment on the page, and goes on to the dashboard", async () => {
    enableStrictMode();
    const { api, press } = openApp('/pricing?embedded=1', EMBEDDED);
    await findHeading('Complete Your Subscription');
    api.answers['GET /api/auth/user'] = aUser({ hasAccess: true });

    await press('Complete Subscription');

    await findToast('Payment Successful');
    expect(address()).toBe('/pricing?embedded=1');
    await findHeading('Welcome, Ana');
    expect(api.listBodies(SUBSCRIBE)).toEqual([{ seats: 1, planId: 'lifetime' }]);
  });

  it('lets the order be changed before it is paid', async () => {
    const { api, fill, press } = openApp('/pricing?embedded=1', EMBEDDED);

    await press('Change seats, coupon or details');
    await fill({ Seats: '3' });
    await press(BUY);

    await screen.findByRole('button', { name: 'Complete Subscription' });
    expect(api.listBodies(SUBSCRIBE)).toMatchObject([{ seats: 1 }, { seats: 3 }]);
  });

  it('offers the order form when the order could not be placed', async () => {
    openApp('/pricing?embedded=1', { [SUBSCRIBE]: noConnection });

    await findToast('Failed to create your order. Please try again.');
    expect(await screen.findByRole('button', { name: BUY })).toBeVisible();
  });
});
