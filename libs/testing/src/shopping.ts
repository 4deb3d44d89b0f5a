import type {
  Checkout,
  CouponInput,
  ManagedProduct,
  NewCourse,
  Order,
  PricedCourse,
  Purchase,
  User,
} from '@academy/contracts';
import { randomUUID } from 'node:crypto';
import { readBody, Client, newEmail } from './client';
import { eventually } from './eventually';

/** A module of the shipped course that is not free. */
export const PAID_MODULE = '/api/modules/choosing-your-first-project';

/** A visitor who has opened the pricing page, and so has a buyer's cookie. */
export async function shopper(url: string): Promise<Client & { email: string }> {
  const client = new Client(url);
  const response = await client.get('/api/subscription-plans');
  client.cookie = response.get('Set-Cookie')?.[0]?.split(';')[0] ?? '';
  return Object.assign(client, { email: newEmail() });
}

/** The same account, in the browser that this visitor used. */
export const inBrowserOf = (visitor: Client, { url, cookie, user }: Client) =>
  Object.assign(new Client(url), { cookie: `${cookie}; ${visitor.cookie}`, user });

/** A new account with the visitor's address, not verified, in the browser that they used. */
export const registerInBrowserOf = async (visitor: Client & { email: string }) =>
  inBrowserOf(visitor, await Client.learner(visitor.url, { email: visitor.email }));

export const checkOut = (buyer: Client & { email?: string }, purchase: Partial<Purchase> = {}) =>
  readBody<Checkout>(buyer.post('/api/create-payment-intent', { email: buyer.email, ...purchase }));

export const payInSandbox = (buyer: Client, { paymentIntentId }: Checkout, outcome = 'succeed') =>
  buyer.post(`/api/sandbox/payments/${paymentIntentId}`, { outcome });

export async function buy(buyer: Client, purchase?: Partial<Purchase>): Promise<Checkout> {
  const checkout = await checkOut(buyer, purchase);
  await readBody(payInSandbox(buyer, checkout));
  return checkout;
}

export const readOrder = (admin: Client, { orderId }: Checkout) =>
  admin.read<Order>(`/api/admin/orders/${orderId}`);

export async function newCoupon(admin: Client, terms: Partial<CouponInput>): Promise<string> {
  const code = randomUUID().toUpperCase();
  await readBody(admin.post('/api/admin/coupons', { code, ...terms }));
  return code;
}

/** A course with one paid module, whose address is `lesson`. */
export async function newPricedCourse(admin: Client, input: Partial<NewCourse> = {}) {
  const course = await readBody<PricedCourse>(
    admin.post('/api/admin/courses', { title: `Bread ${randomUUID()}`, price: 40, ...input }),
  );
  const { id: moduleId } = await admin.createModule({ courseId: course.id, preview: false });
  return { ...course, moduleId, lesson: `/api/modules/${moduleId}` };
}

export const newBundle = (admin: Client, ...courseIds: string[]) =>
  readBody<ManagedProduct>(
    admin.post('/api/admin/products', { name: 'Baking', price: 60, courseIds }),
  );

export const hasAccess = async (learner: Client) =>
  (await learner.read<User>('/api/auth/user')).hasAccess;

/** A loss of access reaches the gateway by event. */
export const untilLockedOut = (learner: Client, paidModule = PAID_MODULE) =>
  eventually(() => learner.get(paidModule).expect(403));
