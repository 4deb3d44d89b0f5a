import { screen, waitFor } from '@testing-library/react';
import {
  aBreadCourse,
  aBreadSite,
  aCheckout,
  address,
  anOffer,
  anOrder,
  aPendingOrder,
  aUser,
  findHeading,
  findRegion,
  openApp,
  TWO_COURSES,
  VISITOR,
} from '../../testing';
import { aGrant, someBilling } from '../../testing/member-fixtures';

const BUY = 'Continue to payment';
const ORDER = 'POST /api/create-payment-intent';
const BREAD_PLAN = 'GET /api/subscription-plans?productId=bread';
const MAIN = { id: 'main', slug: 'ai', title: 'Growth', moduleCount: 2, price: 89 };
const BREAD = { id: 'bread', slug: 'sourdough', title: 'Sourdough', moduleCount: 2, price: 49 };
const BUNDLE = {
  ...anOffer({ id: 'both', name: 'Everything', price: 99 }),
  kind: 'bundle',
  courseIds: ['main', 'bread'],
  courses: [MAIN, BREAD],
};
const OF_BUNDLE = { productId: 'both', productName: 'Everything', courseIds: BUNDLE.courseIds };

const open = (path, answers = {}) =>
  openApp(path, {
    ...TWO_COURSES,
    [BREAD_PLAN]: [aBreadSite().offer],
    'GET /api/subscription-plans?productId=both': [BUNDLE],
    'GET /api/products/both': BUNDLE,
    'GET /api/products?courseId=bread&kind=bundle': [BUNDLE],
    'POST /api/quote': { ownedCourses: [] },
    [ORDER]: aCheckout(),
    ...answers,
  });

describe("a second course's pricing", () => {
  it('sells that course to someone who has the main one, and mentions its bundle', async () => {
    const { api, press } = open('/pricing?course=bread', {
      'GET /api/auth/user': aUser({ hasAccess: true, courseIds: ['main'] }),
    });
    await findHeading('Part of Everything');
    expect(screen.getByRole('region', { name: 'Sourdough' })).toHaveTextContent('$49 one-time');

    await press(BUY);

    await waitFor(() => expect(api.listBodies(ORDER)).toEqual([{ seats: 1, productId: 'bread' }]));
  });

  it('sells one seat to someone whose grant will end', async () => {
    const entitlements = [aGrant({ courseId: 'bread', endsAt: '2027-05-01T12:00:00.000Z' })];
    open('/pricing?course=bread', {
      'GET /api/auth/user': aUser({ courseIds: ['bread'] }),
      'GET /api/billing': someBilling({ entitlements }),
    });

    await screen.findByText(/given it to you until May 1, 2027/);
    expect(screen.getByLabelText('Seats')).toHaveValue('1');
  });

  it.each([
    ['There is nothing to pay', { access: 'free' }, []],
    ['Sold as part of a bundle', {}, []],
    ['You already have Sourdough', { status: 'archived' }, ['bread']],
  ])('says "%s" in place of a form', async (title, course, courseIds) => {
    open('/pricing?course=bread', {
      [BREAD_PLAN]: [],
      'GET /api/auth/user': aUser({ courseIds }),
      'GET /api/site?courseId=bread': aBreadSite({ course: aBreadCourse(course), offer: null }),
    });

    await findHeading(title);
    expect(screen.queryByRole('button', { name: BUY })).not.toBeInTheDocument();
  });

  it("keeps what was typed for it out of another product's form", async () => {
    const { fill, close } = open('/pricing?course=bread', VISITOR);
    await fill({ Seats: '7' });
    close();

    open('/pricing?product=both', VISITOR);

    expect(await screen.findByLabelText('Seats')).toHaveValue('1');
  });
});

describe("a bundle's pricing", () => {
  it('shows the saving, and keeps the bundle through a sign-in', async () => {
    open('/pricing?product=both', VISITOR);

    await screen.findByText('You save $39 on $138');
    expect(screen.getByRole('link', { name: 'Sign in before you pay' })).toHaveAttribute(
      'href',
      '/api/login?returnTo=%2Fpricing%3Fproduct%3Dboth',
    );
  });

  it('tells the owner of a part, and claims no saving that they would not make', async () => {
    open('/pricing?product=both', { 'POST /api/quote': { ownedCourses: [MAIN] } });

    const card = await findRegion('Everything');
    expect(card.getByRole('status')).toHaveTextContent(/already have Growth.*costs \$49 without/);
    expect(card.queryByText(/You save/)).not.toBeInTheDocument();
  });

  it('sells the owner of all of it only seats', async () => {
    open('/pricing?product=both', { 'POST /api/quote': { ownedCourses: [MAIN, BREAD] } });

    await screen.findByText('You already have every course in this bundle.');
    expect(screen.getByLabelText('Seats')).toHaveValue('2');
  });

  it('says so when it is not on sale', async () => {
    open('/pricing?product=gone');

    expect(await findHeading('This is not on sale')).toBeVisible();
  });

  it('is where a link that names only its team leads', async () => {
    open('/pricing?team=t1', { 'GET /api/teams': [{ ...OF_BUNDLE, orderId: 't1', seats: [] }] });

    await waitFor(() => expect(address()).toBe('/pricing?product=both&team=t1'));
  });
});

it('tells someone who signed in after ordering a bundle what they have, and leads to their courses', async () => {
  const { press } = open('/checkout?client_secret=pi_1_secret_x', {
    'GET /api/checkout/pi_1': aPendingOrder({ ...OF_BUNDLE, buyerId: null }),
    'POST /api/quote': { ownedCourses: [BREAD] },
    'POST /api/sandbox/payments/pi_1': { status: 'succeeded' },
    'POST /api/verify-payment': { success: true, order: anOrder(OF_BUNDLE) },
  });
  await screen.findByText('You already have Sourdough.');
  expect(screen.getByRole('link', { name: 'Back to pricing' })).toHaveAttribute(
    'href',
    '/pricing?product=both',
  );

  await press('Pay $89');

  expect(await screen.findByRole('link', { name: 'Go to My courses' })).toHaveAttribute(
    'href',
    '/my-courses',
  );
});
