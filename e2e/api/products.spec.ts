import {
  buy,
  checkOut,
  Client,
  createStaff,
  eventually,
  inBrowserOf,
  newBundle,
  newCoupon,
  newPricedCourse,
  PAID_MODULE,
  payInSandbox,
  readBody,
  readOrder,
  shopper,
  tokenIn,
  untilLockedOut,
} from '@academy/testing';
import { randomUUID } from 'node:crypto';

const url = process.env.ACADEMY_URL;
const visitor = new Client(url);
let admin, bread, cakes, bundle, learner;

const quote = (buyer, { productId, id }, more) =>
  buyer.post('/api/quote', { productId: productId ?? id, ...more });
const listOnSale = async ({ id }) =>
  (await visitor.read(`/api/products?courseId=${id}`)).map((each) => each.id);
const editCourse = ({ id }, changes) => readBody(admin.put(`/api/admin/courses/${id}`, changes));
const editProduct = (id, changes) => admin.put(`/api/admin/products/${id}`, changes);
const refund = ({ orderId }) => admin.post(`/api/admin/orders/${orderId}/refund`).expect(200);
const accessPath = ({ user }) => `/api/admin/users/${user.id}/access`;

beforeAll(async () => {
  admin = await Client.admin(url);
  bread = await newPricedCourse(admin);
  cakes = await newPricedCourse(admin, { price: 30 });
  bundle = await newBundle(admin, bread.id, cakes.id);
});
beforeEach(async () => {
  learner = await Client.learner(url);
});

describe("a course's own product", () => {
  it('opens that course, and no other', async () => {
    const checkout = await buy(learner, { productId: bread.productId });

    await learner.get(bread.lesson).expect(200);
    await learner.get(cakes.lesson).expect(403);
    await learner.get(PAID_MODULE).expect(403);
    expect(await readOrder(admin, checkout)).toMatchObject({
      amount: 40,
      productName: bread.title,
      courseIds: [bread.id],
    });
  });

  it('goes on sale with its first price, and is named as its course is', async () => {
    const course = await newPricedCourse(admin, { price: undefined });
    expect(course).toMatchObject({ productId: course.id, price: null, access: 'paid' });
    await quote(visitor, course).expect(409);

    await editProduct(course.productId, { price: 19.5 }).expect(200);
    await editProduct(course.productId, { name: 'Other' }).expect(400);
    await editProduct(course.productId, { courseIds: [bread.id] }).expect(400);
    expect(await editCourse(course, { title: 'Pies' })).toMatchObject({ price: 19.5 });
    expect(
      await visitor.read(`/api/subscription-plans?productId=${course.productId}`),
    ).toMatchObject([{ id: course.productId, name: 'Pies', price: 19.5, forSale: true }]);
  });

  it('leaves no course behind when its price is refused', async () => {
    const title = randomUUID();
    const { body } = await admin.post('/api/admin/courses', { title, price: 0.2 }).expect(400);

    expect(body.fields).toEqual({ price: 'Must be at least $0.50' });
    expect((await admin.read('/api/admin/courses')).map((each) => each.title)).not.toContain(title);
  });

  it('is not sold while its course is free, and whoever began the course then keeps it', async () => {
    const course = await newPricedCourse(admin, { price: 0 });
    await editProduct(course.productId, { price: 10 }).expect(200);
    await quote(visitor, course).expect(409);
    await learner.get(course.lesson).expect(200);
    await admin.get(course.lesson).expect(200);

    await editCourse(course, { access: 'paid' });
    await learner.get(course.lesson).expect(200);
    await (await Client.learner(url)).get(course.lesson).expect(403);
    expect(await admin.read(accessPath(learner))).toEqual([
      { kind: 'free', courseId: course.id, endsAt: null },
    ]);
    expect(await admin.read(`${accessPath(admin)}?courseId=${course.id}`)).toEqual([
      { kind: 'role' },
    ]);
  });

  it('stays with someone who studied it while it was free, once their order is refunded', async () => {
    const course = await newPricedCourse(admin);
    const { orderId } = await buy(learner, { productId: course.productId });
    await eventually(async () =>
      expect((await admin.read(`/api/admin/users/${learner.user.id}`)).courseIds).toEqual([
        course.id,
      ]),
    );
    await editCourse(course, { access: 'free' });
    await learner.get(course.lesson).expect(200);
    await editCourse(course, { access: 'paid' });

    await learner.post(`/api/orders/${orderId}/refund`).expect(200);
    expect(await admin.read(accessPath(learner))).toMatchObject([{ kind: 'free' }]);
  });
});

describe('a bundle', () => {
  it.each([
    ['interval', 'month'],
    ['instalments', 3],
    ['courseIds', ['no-such-course']],
    ['courseIds', ['main', 'main']],
    ['price', 9.999],
  ])('is refused with the %s %j', async (field, value) => {
    const input = { name: 'Baking', price: 60, courseIds: [bread.id], [field]: value };
    const { body } = await admin.post('/api/admin/products', input).expect(400);
    expect(Object.keys(body.fields)).toEqual([field]);
  });

  it('tells a buyer what they own of it, and its refund keeps that', async () => {
    await buy(learner, { productId: bread.productId });
    expect(await readBody(quote(learner, bundle))).toMatchObject({
      amount: 60,
      ownedCourses: [{ id: bread.id, title: bread.title }],
    });
    expect(
      (await readBody(quote(visitor, bundle, { email: learner.user.email }))).ownedCourses,
    ).toEqual([]);

    const checkout = await buy(learner, { productId: bundle.id });
    await learner.get(cakes.lesson).expect(200);
    await refund(checkout);
    await untilLockedOut(learner, cakes.lesson);
    await learner.get(bread.lesson).expect(200);
  });

  it('is refused to someone who owns all of it, and refunded if they pay as a visitor', async () => {
    await buy(learner, { productId: bread.productId });
    await buy(learner, { productId: cakes.productId });
    const { body } = await learner
      .post('/api/create-payment-intent', { productId: bundle.id })
      .expect(409);
    expect(body.code).toBe('already_has_access');

    const again = await buy(await shopper(url), {
      productId: bundle.id,
      email: learner.user.email,
    });
    expect((await readOrder(admin, again)).refundCause).toBe('duplicate');
  });

  it('is not sold twice to a visitor to whom it would add only a free course', async () => {
    const { id: productId } = await newBundle(
      admin,
      bread.id,
      (await newPricedCourse(admin, { price: 0 })).id,
    );
    const guest = await shopper(url);
    const again = { productId, email: guest.email };
    await buy(guest, { productId: bread.productId });

    const inSameBrowser = await guest.post('/api/create-payment-intent', again).expect(409);
    expect(inSameBrowser.body.code).toBe('already_paid');
    const inAnother = await buy(await shopper(url), again);
    expect((await readOrder(admin, inAnother)).refundCause).toBe('duplicate');
  });

  it('tells a buyer of a part that waits for their account', async () => {
    const guest = await shopper(url);
    await buy(guest, { productId: bread.productId, email: learner.user.email });

    const { ownedCourses } = await readBody(quote(inBrowserOf(guest, learner), bundle));
    expect(ownedCourses).toMatchObject([{ id: bread.id }]);
  });

  it('is kept when a visitor has paid for only a part of it before, which only their browser is told', async () => {
    const guest = await shopper(url);
    await buy(guest, { productId: bread.productId });
    const listOwned = async (browser) =>
      (await readBody(quote(browser, bundle, { email: guest.email }))).ownedCourses;
    expect(await listOwned(guest)).toEqual([{ id: bread.id, title: bread.title }]);
    expect(await listOwned(await shopper(url))).toEqual([]);

    const checkout = await buy(guest, { productId: bundle.id });

    expect(await readOrder(admin, checkout)).not.toHaveProperty('refundCause');
    const again = { productId: cakes.productId, email: guest.email };
    expect((await guest.post('/api/create-payment-intent', again).expect(409)).body.code).toBe(
      'already_paid',
    );
  });

  it('replaces the unpaid orders of its courses, which leave each other alone', async () => {
    const first = await checkOut(learner, { productId: bread.productId });
    const second = await checkOut(learner, { productId: cakes.productId });
    expect(await checkOut(learner, { productId: bread.productId })).toEqual(first);

    await checkOut(learner, { productId: bundle.id });
    for (const each of [first, second])
      expect((await readOrder(admin, each)).status).toBe('cancelled');
  });

  it('keeps its other courses when access to one is withdrawn', async () => {
    await buy(learner, { productId: bundle.id });
    await admin.delete(`${accessPath(learner)}?courseId=${bread.id}`).expect(204);

    await untilLockedOut(learner, bread.lesson);
    expect(await admin.read(accessPath(learner))).toMatchObject([
      { kind: 'purchase', courseId: cakes.id },
    ]);
  });

  it('gives what it had when it was ordered, even once it is edited and off sale', async () => {
    const { id } = await newBundle(admin, bread.id, cakes.id);
    const checkout = await checkOut(learner, { productId: id });
    await editProduct(id, { name: 'Less', courseIds: [bread.id] }).expect(200);
    await admin.delete(`/api/admin/products/${id}`).expect(204);
    await quote(visitor, { id }).expect(409);
    expect(await listOnSale(bread)).not.toContain(id);

    await payInSandbox(learner, checkout).expect(200);
    await learner.get(cakes.lesson).expect(200);
    expect((await readOrder(admin, checkout)).productName).toBe('Baking');
  });
});

it.each([
  ['archived', { status: 'archived' }],
  ['by invitation', { access: 'invitation' }],
])(
  'ends the sales of a course that is %s at once, and honours an open order',
  async (_, changes) => {
    const course = await newPricedCourse(admin);
    const both = await newBundle(admin, bread.id, course.id);
    expect(await listOnSale(course)).toEqual([course.productId, both.id]);
    const checkout = await checkOut(learner, { productId: course.productId });

    await editCourse(course, changes);
    expect(await listOnSale(course)).toEqual([]);
    for (const product of [course, both]) await quote(visitor, product).expect(404);
    expect((await admin.read(`/api/admin/products/${both.id}`)).saleStatus).toBe('unlisted');

    await payInSandbox(learner, checkout).expect(200);
    await learner.get(course.lesson).expect(200);
  },
);

it('sells no draft, and leaves no grant of it and no bundle on sale once it is deleted', async () => {
  const draft = await readBody(
    admin.post('/api/admin/courses', { title: randomUUID(), status: 'draft', price: 10 }),
  );
  const { id } = await newBundle(admin, bread.id, draft.id);
  await admin.put(accessPath(learner), { courseId: draft.id }).expect(204);
  await quote(learner, draft).expect(404);

  await admin.delete(`/api/admin/courses/${draft.id}`).expect(204);
  await eventually(async () => expect(await admin.read(accessPath(learner))).toEqual([]));
  expect(await admin.read(`/api/admin/products/${id}`)).toMatchObject({
    courseIds: [bread.id],
    onSale: false,
  });
  await admin.get(`/api/admin/products/${draft.productId}`).expect(404);
});

it('takes a coupon that is for one product with no other', async () => {
  const couponCode = await newCoupon(admin, { percentOff: 50, productId: bundle.id });
  expect((await readBody(quote(visitor, bundle, { couponCode }))).amount).toBe(30);
  const { body } = await quote(visitor, bread, { couponCode }).expect(400);
  expect(body.fields.couponCode).toBe('This coupon is for another product');

  await admin
    .post('/api/admin/coupons', { code: 'LOST', percentOff: 5, productId: 'lost' })
    .expect(400);
});

it('makes a free order of each product with one coupon', async () => {
  const couponCode = await newCoupon(admin, { percentOff: 100 });
  for (const { productId, lesson } of [bread, cakes]) {
    await checkOut(learner, { productId, couponCode });
    await learner.get(lesson).expect(200);
  }
});

describe("a bundle's team", () => {
  it("seats someone who owns a part, and shows the manager progress in the team's courses alone", async () => {
    const { orderId } = await buy(learner, { productId: bundle.id, seats: 2 });
    const member = await Client.learner(url);
    await buy(member, { productId: bread.productId });
    const { link } = await readBody(learner.put(`/api/teams/${orderId}/seats/2/invitation`, {}));
    await member.post('/api/invitations/accept', { token: tokenIn(link) }).expect(200);
    const readMember = async () => (await learner.read('/api/teams'))[0].seats[1].member;

    await member.complete('how-ai-works', 'fluent-and-wrong');
    expect(await readMember()).toMatchObject({ percent: 0, lastStudiedAt: null });
    await member
      .post('/api/progress', { moduleId: cakes.moduleId, sectionsCompleted: [0] })
      .expect(200);
    expect((await readMember()).percent).toBeGreaterThan(0);
  });

  it('gets further seats of its own product, until that has other courses', async () => {
    const { id } = await newBundle(admin, bread.id, cakes.id);
    const { orderId: teamId } = await buy(learner, { productId: id, seats: 2 });
    const addSeat = (more) => learner.post('/api/create-payment-intent', { teamId, ...more });

    expect((await readBody(addSeat())).amount).toBe(60);
    await addSeat({ productId: bread.productId }).expect(400);
    await editProduct(id, { courseIds: [bread.id] }).expect(200);
    expect((await addSeat().expect(409)).body.code).toBe('product_changed');
  });
});

describe('a grant', () => {
  const [SOONER, LATER] = ['2098-01-01T00:00:00.000Z', '2099-01-01T00:00:00.000Z'];
  const grant = (giver, endsAt) => giver.put(accessPath(learner), { courseId: bread.id, endsAt });

  it('opens its course alone, and ends with it', async () => {
    await grant(admin).expect(204);
    await learner.get(bread.lesson).expect(200);
    await learner.get(PAID_MODULE).expect(403);

    await admin.delete(accessPath(learner)).expect(204);
    expect(await admin.read(accessPath(learner))).toEqual([
      { kind: 'grant', courseId: bread.id, endsAt: null },
    ]);
    await admin.delete(`${accessPath(learner)}?courseId=${bread.id}`).expect(204);
    await untilLockedOut(learner, bread.lesson);
  });

  it('needs a course that exists, and an end in the future', async () => {
    await admin.put(accessPath(learner), { courseId: randomUUID() }).expect(404);
    await grant(admin, '2020-01-01T00:00:00Z').expect(400);
  });

  it('is lengthened by support, and shortened only by an admin', async () => {
    const support = await createStaff(admin, 'support');
    await grant(support, SOONER).expect(204);
    await grant(support, LATER).expect(204);
    await grant(support, SOONER).expect(403);
    await grant(admin, SOONER).expect(204);
    expect(await admin.read(accessPath(learner))).toMatchObject([{ endsAt: SOONER }]);
  });

  it('that ends does not keep its holder from buying the course', async () => {
    await grant(admin, SOONER).expect(204);
    await eventually(async () =>
      expect((await learner.read('/api/auth/user')).courseIds).toEqual([bread.id]),
    );
    const checkout = await buy(learner, { productId: bread.productId });
    expect(await readOrder(admin, checkout)).not.toHaveProperty('refundCause');
  });
});

it('shows finance the orders, receipts and revenue of a course or a product', async () => {
  const course = await newPricedCourse(admin);
  const both = await newBundle(admin, course.id, cakes.id);
  const alone = await buy(learner, { productId: course.productId });
  const bundled = await buy(learner, { productId: both.id });
  const finance = await createStaff(admin, 'finance');
  const listIds = async (query) =>
    (await finance.read(`/api/admin/orders?${query}`)).map(({ id }) => id);

  expect(await listIds(`courseId=${course.id}`)).toEqual([bundled.orderId, alone.orderId]);
  expect(await listIds(`productId=${course.productId}`)).toEqual([alone.orderId]);
  expect(await finance.read(`/api/admin/revenue?courseId=${course.id}`)).toMatchObject([
    { orders: 2, net: 100 },
  ]);
  expect(await finance.read(`/api/admin/revenue?productId=${both.id}`)).toMatchObject([
    { orders: 1, net: 60 },
  ]);
  await finance.get(`/api/orders/${alone.orderId}/receipt`).expect(200);

  const { text } = await finance.get(`/api/admin/orders.csv?productId=${both.id}`).expect(200);
  expect(text.trim().split('\r\n').slice(1)).toEqual([
    expect.stringContaining(`${bundled.orderId},Baking,${both.id},${course.id} ${cakes.id}`),
  ]);
});
