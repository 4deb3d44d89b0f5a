import type { Billing, User } from '@academy/api-types';
import { screen, waitFor, within } from '@testing-library/react';
import {
  anOrder,
  aSite,
  aUser,
  findHeading,
  findRegion,
  findToast,
  live,
  openApp,
  refusal,
  TWO_COURSES,
  type Answers,
} from '../../testing';
import { findDialog } from '../../testing/dialogs';
import {
  aGrant,
  anEntitlement,
  aSeat,
  OF_MAIN_PRODUCT,
  someBilling,
} from '../../testing/member-fixtures';

const REFUND = 'POST /api/orders/order-1/refund';

const seatFrom = (company: string | null) => ({
  memberships: [{ ...OF_MAIN_PRODUCT, ownerEmail: 'bo@example.com', company }],
  entitlements: [anEntitlement({ kind: 'seat' })],
});

const openBilling = (billing: Partial<Billing>, answers: Answers = {}) =>
  openApp('/billing', {
    'GET /api/auth/user': aUser({ hasAccess: true }),
    'GET /api/billing': someBilling({
      entitlements: billing.orders ? [anEntitlement()] : [],
      ...billing,
    }),
    'GET /api/teams': [],
    ...answers,
  });

const findOrder = () => screen.findByRole('article', { name: anOrder().productName });

describe('access', () => {
  it.each<[RegExp, Partial<Billing>, Answers?]>([
    [/You bought it on March 1, 2027/, { orders: [anOrder()] }],
    [
      /seat from bo@example.com \(Acme\), who can see your name, e-mail address and progress/,
      seatFrom('Acme'),
    ],
    [/has given it to you/, { entitlements: [aGrant()] }],
    [/as an admin/, {}, { 'GET /api/auth/user': aUser({ hasAccess: true, role: 'admin' }) }],
    [/open to everyone/, {}, { 'GET /api/site': aSite({ accessMode: 'open', offer: null }) }],
  ])('is explained with %s', async (reason, billing, answers = {}) => {
    openBilling(billing, answers);

    expect((await findRegion('Your access')).getByText(reason)).toBeVisible();
  });

  it('is not put down to an order that gives the buyer none', async () => {
    openBilling({ orders: [anOrder()], entitlements: [aGrant()] });

    expect((await findRegion('Your access')).queryByText(/You bought/)).not.toBeInTheDocument();
  });

  it('is offered to someone without it, until their payment is on its way', async () => {
    const { api } = openBilling({}, { 'GET /api/auth/user': aUser() });
    const access = await findRegion('Your access');
    expect(access.getByRole('link')).toHaveAttribute('href', '/pricing');

    api.answers['GET /api/billing'] = someBilling({ orders: [anOrder({ status: 'processing' })] });
    live.send({ type: 'billing' });

    expect(await findOrder()).toHaveTextContent('Processing');
    expect(access.queryByRole('link')).not.toBeInTheDocument();
  });
});

it.each<[string, Partial<Billing>, Partial<User>?]>([
  ['You own the full course', { orders: [anOrder()] }],
  ['You have a team seat', seatFrom(null)],
  ['You have been given the full course', { entitlements: [aGrant()] }],
  ['You have admin access', {}, { role: 'admin' }],
])('says on the pricing page: %s', async (title, billing, user = {}) => {
  openApp('/pricing', {
    'GET /api/auth/user': aUser({ hasAccess: true, ...user }),
    'GET /api/billing': someBilling({ entitlements: [anEntitlement()], ...billing }),
  });

  expect(await findHeading(title)).toBeVisible();
  expect(screen.getByRole('complementary', { name: 'Your access' })).not.toHaveTextContent(
    /subscription|plan/i,
  );
});

it.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago'])(
  'dates a receipt alike in %s',
  async (timeZone) => {
    const order = anOrder({ paidAt: '2027-03-01T10:30:00.000Z' });
    const seller = { name: 'Academy', address: null, vatNumber: null, email: null };
    openApp('/receipt/order-1', {
      'GET /api/auth/user': aUser({ timeZone }),
      'GET /api/orders/order-1/receipt': { ...order, seller },
    });

    expect(await screen.findByText('March 1, 2027 (UTC)')).toBeVisible();
  },
);

describe('an order', () => {
  it.each([
    [anOrder(), /Paid Sandbox: no real money/],
    [anOrder({ mode: 'test' }), /Test: no real money/],
    [anOrder({ mode: 'live', refunded: 20.5 }), /Partly refunded\$20.50 has been refunded/],
    [anOrder({ mode: 'live', refundPending: 89 }), /Refund requested/],
    [anOrder({ refundPending: 89, refundHeldFor: 'bank_details' }), /\$89 needs your bank details/],
    [anOrder({ refundPending: 89, refundHeldFor: 'balance' }), /\$89 is agreed, but is delayed/],
    [anOrder({ status: 'disputed' }), /no access while the dispute is open/],
  ])('says how it stands (%#)', async (order, text) => {
    openBilling({ orders: [order] });

    expect(await findOrder()).toHaveTextContent(text);
  });

  it('takes new billing details, and clears those left empty', async () => {
    const save = 'PUT /api/orders/order-1/billing';
    const { api, press, fill } = openBilling(
      { orders: [anOrder({ address: 'Old Street 1' })] },
      { [save]: anOrder() },
    );

    await press('Edit billing details');
    await fill({ Company: 'Acme', Address: ' ', 'VAT number': 'PT123' });
    await press('Save details');

    await findToast('Billing details saved');
    expect(api.listBodies(save)).toEqual([{ company: 'Acme', address: null, vatNumber: 'PT123' }]);
    expect(screen.queryByRole('dialog')).not.toBeInTheDocument();
  });
});

describe('the guarantee', () => {
  it('gives its deadline, and refunds what is left only after a confirmation', async () => {
    const { api, press } = openBilling({ orders: [anOrder({ mode: 'live', refunded: 9 })] });
    expect(await findOrder()).toHaveTextContent(/until March 31, 2027 at 10:00\sAM/);

    await press('Ask for a refund');
    const dialog = await findDialog('Refund this order?');
    expect(dialog.getByText(/Your access to the paid modules.* ends/)).toBeVisible();
    expect(dialog.getByText(/progress is kept/)).toBeVisible();
    expect(api.writes).toEqual([]);

    const refunded = anOrder({ status: 'refunded', refunded: 89, refundableUntil: null });
    api.answers[REFUND] = refunded;
    api.answers['GET /api/billing'] = someBilling({ orders: [refunded] });
    api.answers['GET /api/auth/user'] = aUser();
    await press('Refund $80');

    await findToast('Order refunded');
    await waitFor(async () => expect(await findOrder()).toHaveFocus());
    expect(screen.getByText('You have the free part of the course')).toBeVisible();
    expect(screen.queryByRole('button', { name: 'Ask for a refund' })).not.toBeInTheDocument();
  });

  it('warns that a team loses every seat, and knows when the buyer keeps their access', async () => {
    const { press } = openBilling(
      { orders: [anOrder({ seats: 2 })], entitlements: [anEntitlement(), aGrant()] },
      { 'GET /api/teams': [{ orderId: 'order-1', seats: [aSeat(), aSeat({ number: 2 })] }] },
    );

    await press('Ask for a refund');

    const dialog = await findDialog('Refund this order?');
    expect(dialog.getByText(/All 2 seats end.*You keep your own access/)).toBeVisible();
  });

  it('says which courses of a bundle are lost, and which are kept and for how long', async () => {
    const entitlements = [
      anEntitlement(),
      anEntitlement({ courseId: 'bread' }),
      aGrant({ courseId: 'bread', endsAt: '2027-05-01T12:00:00.000Z' }),
    ];
    const orders = [anOrder({ productId: 'both', courseIds: ['main', 'bread'] })];
    const { press } = openBilling({ orders, entitlements }, TWO_COURSES);

    await press('Ask for a refund');

    const dialog = await findDialog('Refund this order?');
    expect(
      dialog.getByText(/You lose AI Business Growth Mastery. You keep Sourdough until May 1, 2027/),
    ).toBeVisible();
  });

  it('says why a refund was refused', async () => {
    const { press } = openBilling(
      { orders: [anOrder()] },
      { [REFUND]: refusal(409, 'too_late', 'The guarantee has ended.') },
    );

    await press('Ask for a refund');
    await press('Refund $89');

    expect(await screen.findByRole('alert')).toHaveTextContent('The guarantee has ended.');
  });
});

describe('a receipt', () => {
  const seller = { name: 'Academy Ltd', address: 'High St 2', vatNumber: 'GB9', email: null };
  const openReceipt = (answer: object) =>
    openApp('/receipt/order-1', { 'GET /api/orders/order-1/receipt': answer });

  it('names both parties, and adds up', async () => {
    const sums = { seats: 2, discount: 35.6, amount: 142.4, refunded: 20, couponCode: 'SPRING' };
    openReceipt({ ...anOrder({ ...sums, mode: 'live', company: 'Acme' }), seller });

    expect((await findRegion('From')).getByText('VAT number GB9')).toBeVisible();
    expect((await findRegion('Billed to')).getByText('Acme')).toBeVisible();
    const [, ...rows] = within(screen.getByRole('table')).getAllByRole('row');
    expect(rows.map((row) => row.textContent)).toEqual([
      'AI Business Growth Mastery2$89.00$178.00',
      'Subtotal$178.00',
      'Discount (SPRING)-$35.60',
      'Total paid$142.40',
      'Refunded-$20.00',
      'Paid after refunds$122.40',
    ]);
    expect(screen.getByText(/Tax is not calculated/)).toBeVisible();
    expect(screen.queryByText(/No real money/)).not.toBeInTheDocument();
  });

  it('is marked when no real money moved', async () => {
    openReceipt({ ...anOrder(), seller });

    expect(await screen.findByText(/No real money moved/)).toBeVisible();
  });

  it("is not found when it is someone else's", async () => {
    openReceipt(refusal(404, 'not_found'));

    expect(await findHeading('Receipt Not Found')).toBeVisible();
  });
});
