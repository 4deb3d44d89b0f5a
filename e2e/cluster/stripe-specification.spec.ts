import { readSettings } from '@academy/platform';
import { silentLog } from '@academy/testing';
import { FakeStripe } from '@academy/testing/fake-stripe';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { stripe as doctor } from '../../infra/src/doctor/stripe';
import { StripeProvider } from '../../services/payments/src/provider/stripe.provider';
import { conformanceToStripe, stripeSpecification } from '../support/stripe-specification';

const specification = stripeSpecification();
const problems = conformanceToStripe(specification);
const fake = new FakeStripe();

const anOrder = (changes) => ({
  id: randomUUID(),
  placedAt: '2027-03-01T12:00:00.000Z',
  name: '講'.repeat(100),
  unitPrice: 8900,
  productId: 'lifetime',
  courseIds: ['main'],
  amount: 8900,
  currency: 'USD',
  seats: 1,
  email: 'ana@example.com',
  address: 'Süd 1\nKöln'.repeat(60),
  ...changes,
});

/** Has the adapter and the doctor make each of their requests, with each kind of answer. */
beforeAll(async () => {
  await fake.start();
  const settings = readSettings({ ...fake.settings(), PUBLIC_URL: 'https://learn.example.com' });
  const stripe = await StripeProvider.create(settings, randomUUID(), silentLog);
  const open = async (changes) => (await stripe.open(anOrder(changes))).id;

  for (const voucher of ['oxxo', 'boleto', 'multibanco', 'konbini']) {
    const id = await open();
    fake.askBuyer(id, `${voucher}_display_details`);
    await stripe.read(id);
    await stripe.cancel(id);
  }

  const id = await open();
  fake.decline(id);
  fake.process(id);
  fake.pay(id);
  for (const status of ['succeeded', 'pending', 'requires_action', 'canceled']) {
    await stripe.refund(id, randomUUID(), 100);
    fake.updateRefund(fake.refunds.at(-1), status);
  }
  fake.isBalanceEmpty = true;
  await stripe.refund(id, randomUUID(), 100);
  fake.failRefund(fake.refunds[0]);
  for (const status of ['warning_needs_response', 'needs_response', 'won'])
    fake.dispute(id, status);
  fake.addDispute(id, 'prevented', { caseType: 'resolution' });
  fake.addDispute(id, 'lost');
  await stripe.read(id);

  await stripe.read('pi_unknown');
  await expect(open({ currency: 'INR', amount: 2000 })).rejects.toThrow();
  await expect(stripe.refund(id, randomUUID(), 100)).rejects.toThrow();
  await stripe.listOrdersSince(new Date(0));
  fake.domains.push('learn.example.com');
  await doctor.run(settings);
});
afterAll(() => fake.stop());

const amongExchanges = (check) =>
  fake.exchanges.flatMap((exchange) => check(exchange).map((each) => `${exchange.route}: ${each}`));

it("every request to Stripe follows Stripe's specification", () => {
  const routes = new Set(fake.requests.map((route) => route.replace(/pi_\w+/, ':id')));
  expect([...routes].sort()).toEqual([
    'GET /v1/disputes',
    'GET /v1/payment_intents',
    'GET /v1/payment_intents/:id',
    'GET /v1/payment_method_domains',
    'GET /v1/refunds',
    'POST /v1/payment_intents',
    'POST /v1/payment_intents/:id/cancel',
    'POST /v1/refunds',
  ]);
  expect(amongExchanges(problems.checkRequest)).toEqual([]);
});

it("so do the fake's answers and events", () => {
  expect(amongExchanges(problems.checkAnswer)).toEqual([]);
  const envelopes = fake.events.map((event) => ({ ...event, data: { object: {} } }));
  const objects = fake.events.map(({ data }) => data.object);
  expect([...envelopes, ...objects].flatMap(problems.ofObject)).toEqual([]);
});

it('the guide subscribes to events that exist, and to all that the fake sends', () => {
  const guide = readFileSync('docs/operations/stripe.md', 'utf8');
  const subscribed = guide.match(/(?<=`)(payment_intent|charge|refund)\.[a-z_.]+(?=`)/g);
  const { content } = specification.paths['/v1/webhook_endpoints'].post.requestBody;
  const { enabled_events } = content['application/x-www-form-urlencoded'].schema.properties;

  expect(enabled_events.items.enum).toEqual(expect.arrayContaining(subscribed));
  expect(subscribed).toEqual(expect.arrayContaining(fake.events.map(({ type }) => type)));
});

describe('the check itself refuses', () => {
  it.each([
    ['amount=100', 'currency'],
    ['amount=1.5&currency=usd', 'integer'],
    ['amount=100&currency=usd&colour=red', 'colour'],
    [
      'amount=100&currency=usd&automatic_payment_methods[enabled]=true&automatic_payment_methods[all]=1',
      'all',
    ],
    ['amount=100&currency=usd&excluded_payment_method_types[0]=bank_transfer', 'allowed values'],
  ])('the request %s', (form, complaint) => {
    expect(problems.checkRequest({ route: 'POST /v1/payment_intents', form }).join()).toContain(
      complaint,
    );
  });

  it.each([{ status: 'warning' }, { amount: '89' }, { is_inquiry: true }])(
    'a dispute with %j',
    (changes) => {
      const body = JSON.stringify({
        object: 'list',
        url: '/v1/disputes',
        has_more: false,
        data: [{ ...fake.disputes[0], ...changes }],
      });
      expect(
        problems.checkAnswer({ route: 'GET /v1/disputes', status: 200, body }).join(),
      ).toContain(Object.keys(changes)[0]);
    },
  );
});
