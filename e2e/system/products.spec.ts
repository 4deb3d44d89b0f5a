import { DAY } from '@academy/platform';
import {
  buy,
  Client,
  eventually,
  newBundle,
  newCoupon,
  newPricedCourse,
  PASSWORD,
  readBody,
  shopper,
  untilLockedOut,
} from '@academy/testing';
import { academyWithClock } from '../support/academy-with-clock';

const academy = academyWithClock();
let admin, learner, bread;

const caughtUp = () => eventually(async () => expect(await academy.backlog()).toBe(0));
const readMain = () => admin.read('/api/admin/courses/main');

beforeAll(async () => {
  admin = await Client.admin(academy.url);
  bread = await newPricedCourse(admin, { title: 'Bread' });
});
beforeEach(async () => {
  learner = await Client.learner(academy.url);
});

it("takes the main course's title, and its coupons, from what a release with one course stored", async () => {
  const price = { unitPrice: 9900, currency: 'USD', guaranteeDays: 14 };
  const stored = [
    ['offer', 1, 'offer-changed', { ...price, name: 'First Name' }],
    ['offer', 2, 'offer-changed', { ...price, name: 'Smithing' }],
    [
      'coupon-OLD',
      1,
      'coupon-created',
      { code: 'OLD', off: { percent: 50 }, expiresAt: null, maxUses: null },
    ],
  ];
  for (const [stream, version, fact, data] of stored) {
    await academy.query(
      `insert into payments.events (id, stream, version, type, key, data, time, request_id)
       values (gen_random_uuid(), $1, $2, $3, $1, $4, now(), 'earlier')`,
      [stream, version, `academy.payments.${fact}.v1`, data],
    );
  }
  await academy.query('delete from catalogue.subscriptions');
  await academy.query("update payments.projection_versions set version = 1 where name = 'coupons'");
  await academy.restart();
  await caughtUp();

  expect(await admin.read('/api/admin/offer')).toMatchObject({
    name: 'Smithing',
    price: 99,
    version: 3,
  });
  expect((await readBody(learner.post('/api/quote', { couponCode: 'OLD' }))).amount).toBe(49.5);
  await learner.post('/api/quote', { couponCode: 'OLD', productId: bread.productId }).expect(400);

  await admin.put('/api/admin/courses/main', { title: 'Forging' }).expect(200);
  await admin.put('/api/admin/offer', { price: 89 }).expect(200);
  await academy.restart();
  await caughtUp();
  expect(await readMain()).toMatchObject({ title: 'Forging', price: 89 });
});

it('renames the main course with the offer', async () => {
  await admin.put('/api/admin/offer', { name: 'Anvils' }).expect(200);
  expect((await readMain()).title).toBe('Anvils');
  expect((await readBody(learner.post('/api/quote'))).productName).toBe('Anvils');
});

it('ends a grant on its date, as that was last set', async () => {
  const grant = (days) =>
    admin.put(`/api/admin/users/${learner.user.id}/access`, {
      courseId: bread.id,
      endsAt: academy.clock.after(days * DAY),
    });
  await grant(1).expect(204);
  await grant(3).expect(204);

  academy.clock.advance(2 * DAY);
  const waiting = () => academy.query("select from payments.jobs where kind = 'expire-access'");
  await eventually(async () => expect(await waiting()).toHaveLength(1));
  await caughtUp();
  await learner.get(bread.lesson).expect(200);

  academy.clock.advance(DAY);
  await untilLockedOut(learner, bread.lesson);
});

it('ends a grant on its date while payments cannot', async () => {
  const grant = (courseId, days) =>
    admin.put(`/api/admin/users/${learner.user.id}/access`, {
      courseId,
      endsAt: academy.clock.after(days * DAY),
    });
  for (const courseId of ['main', bread.id]) await grant(courseId, 1).expect(204);
  await grant('main', 3).expect(204);
  await caughtUp();
  await academy.query("delete from payments.jobs where kind = 'expire-access'");

  academy.clock.advance(2 * DAY);
  expect((await learner.read('/api/auth/user')).courseIds).toEqual(['main']);
  await learner.get(bread.lesson).expect(403);
});

it("names the academy as the seller, and leads to the course, in a buyer's mail", async () => {
  const { brand } = await admin.read('/api/admin/site/texts');
  await admin.put('/api/admin/site/brand', { ...brand, name: 'Bakehouse' }).expect(200);
  await caughtUp();
  await buy(learner, { productId: bread.productId });

  const welcome = await academy.awaitMail(learner.user.email, /^Welcome to Bread/);
  const receipt = await academy.awaitMail(learner.user.email, /^Receipt .* for Bread/);
  expect(decodeURIComponent(welcome.link)).toContain(`/courses?course=${bread.id}`);
  expect(receipt.text).toContain('From:\nBakehouse');
  expect(welcome.text + receipt.text).not.toMatch(/\bAI\b/);
});

it('gives someone who has the main course the order of another that waited for their sign-in', async () => {
  await buy(learner);
  await caughtUp();
  const browser = await shopper(academy.url);
  const { email } = learner.user;
  await buy(browser, { productId: bread.productId, email });

  const { body } = await browser.post('/api/auth/login', { email, password: PASSWORD }).expect(200);
  expect(body.courseIds.toSorted()).toEqual([bread.id, 'main'].toSorted());
});

it('changes the currency only together with every price that is on sale', async () => {
  const shelved = await newBundle(admin, 'main', bread.id);
  await admin.delete(`/api/admin/products/${shelved.id}`).expect(204);
  const couponCode = await newCoupon(admin, { amountOff: 5 });
  const change = (prices) =>
    admin.put('/api/admin/offer', { currency: 'JPY', price: 12_000, prices });

  expect((await change().expect(400)).body.fields).toHaveProperty('prices');
  const { body } = await change([{ productId: bread.productId, price: 59.5 }]).expect(400);
  expect(Object.keys(body.fields)).toEqual(['prices.0.price']);
  expect(await readMain()).toMatchObject({ price: 89, currency: 'USD' });

  await change([{ productId: bread.productId, price: 6000 }]).expect(200);
  expect(await admin.read('/api/admin/products')).toMatchObject([
    { price: 12_000, currency: 'JPY' },
    { price: 6000, currency: 'JPY' },
    { id: shelved.id, price: null },
  ]);
  await learner.post('/api/quote', { couponCode }).expect(400);
});

it('grades a quiz of a course by invitation before the grant has reached accounts', async () => {
  const course = await newPricedCourse(admin, { access: 'invitation', price: undefined });
  await admin.put(`/api/admin/users/${learner.user.id}/access`, { courseId: course.id });
  await caughtUp();
  await academy.query('delete from accounts.enrolments where user_id = $1', [learner.user.id]);

  await learner.complete(course.moduleId, 'a', 'b', 'c', 'd');
  expect(await learner.takeQuiz(course.moduleId)).toMatchObject({ passed: true });
});

it('tells a visitor by mail that they already had a part of their bundle', async () => {
  const { id: productId } = await newBundle(admin, 'main', bread.id);
  const { email } = learner.user;
  await buy(learner);
  await buy(await shopper(academy.url), { productId, email });

  const { text } = await academy.awaitMail(email, /^Claim your access to Baking/);
  expect(text).toContain('You already had 1 of its 2 courses.');
});
