import { eventually, PASSWORD } from '@academy/testing';
import fc from 'fast-check';
import { setTimeout as sleep } from 'node:timers/promises';
import { forEachInBatches } from './in-batches';

/** Reconciliation first looks after a minute, so only early buyers leave everything to it. */
const EARLY_MS = 30_000;

const anyOf = (...values) => fc.noBias(fc.constantFrom(...values));
const plan = fc.record({
  pauseMs: fc.noBias(fc.integer({ min: 0, max: 4000 })),
  isVisitor: fc.boolean(),
  news: anyOf(['webhook'], ['verify'], ['webhook', 'verify', 'webhook'], []),
  refunds: anyOf('none', 'none', 'parts', 'race', 'dashboard'),
});

/** A stream of people who each buy the course at a fake Stripe, and may get their money back. */
export class Shoppers {
  buyers = [];
  running = true;

  constructor(
    readonly history,
    readonly stripe,
    private readonly admin,
    private readonly options,
  ) {}

  /** Resolves after `stop`, once everyone has finished what they began. */
  run() {
    const { seed, buyersAtOnce } = this.options;
    const plans = fc.sample(plan, { seed, numRuns: 997 });
    const lateAt = performance.now() + EARLY_MS;

    const queue = async () => {
      while (this.running) {
        const buyer = { ...plans[this.buyers.length % plans.length] };
        buyer.email = `buyer-${this.buyers.push(buyer)}@example.com`;
        if (buyer.news.length === 0 && performance.now() > lateAt) buyer.news = ['webhook'];
        await sleep(buyer.pauseMs);
        await this.shop(buyer);
      }
    };
    return Promise.all(Array.from({ length: buyersAtOnce }, queue));
  }

  stop() {
    this.running = false;
  }

  /** Waits for what the academy does unasked. Then each buyer comes back, as they would. */
  settle() {
    return forEachInBatches(this.buyers, async (buyer) => {
      await eventually(async () => {
        const order = await this.admin.read(`/api/admin/orders/${buyer.orderId}`);
        expect(order).toMatchObject({ paidAt: expect.any(String), refundPending: 0 });
      }, 150_000);
      await this.history.callUntilAnswered(buyer, { kind: 'return' }, 'GET', '/api/auth/user');
    });
  }

  private async shop(buyer) {
    const callUntilAnswered = (kind, ...request) =>
      this.history.callUntilAnswered(buyer, { kind }, ...request);

    buyer.cookie = (await callUntilAnswered('pricing', 'GET', '/api/subscription-plans')).cookie;
    if (!buyer.isVisitor) await this.register(buyer);

    // Two tabs, and each pays whatever it is given that can still be paid.
    const tab = async () => {
      const what = { kind: 'buy', refusals: [409] };
      const path = '/api/create-payment-intent';
      const call = await this.history.callUntilAnswered(buyer, what, 'POST', path, {
        email: buyer.email,
      });
      // If the other tab's call to Stripe fails, this one is asked to try again.
      if (call.answer.code === 'checkout_changed') return tab();
      if (call.outcome !== 'done') throw new Error(`A checkout got: ${call.answer.message}`);
      return call;
    };
    let paid;
    for (const { answer } of await Promise.all([tab(), tab()])) {
      if (this.stripe.intent(answer.paymentIntentId).status !== 'requires_payment_method') continue;
      paid = this.stripe.pay(answer.paymentIntentId);
      Object.assign(buyer, { orderId: answer.orderId, paymentIntentId: answer.paymentIntentId });
    }
    if (buyer.isVisitor) await this.register(buyer);

    const { paymentIntentId } = buyer;
    const tell = {
      webhook: () => this.deliver(paid),
      verify: () => callUntilAnswered('verify', 'POST', '/api/verify-payment', { paymentIntentId }),
    };
    await Promise.all(buyer.news.map((way) => tell[way]()));
    if (buyer.news.includes('verify')) await this.refund(buyer);
  }

  private async register(buyer) {
    const details = { email: buyer.email, password: PASSWORD, firstName: 'Buyer' };
    const { id, cookie } = await this.history.register(buyer, 'join', details);
    Object.assign(buyer, { id, cookie: `${buyer.cookie}; ${cookie}` });
  }

  /** None is repeated. Together they ask for more than was paid, so some must be refused. */
  private refund(buyer) {
    const { orderId, paymentIntentId } = buyer;
    const ask = (who, path, amount) => {
      const what = { kind: 'refund', buyer, amount, refusals: [400, 409] };
      return this.history.call(who, what, 'POST', `${path}/${orderId}/refund`, { amount });
    };
    const byAdmin = (amount) => ask(this.admin, '/api/admin/orders', amount);

    switch (buyer.refunds) {
      case 'parts':
        return Promise.all([40, 41, 42].map(byAdmin));
      case 'race':
        return Promise.all([byAdmin(60), ask(buyer, '/api/orders'), ask(buyer, '/api/orders')]);
      case 'dashboard':
        this.stripe.refund(paymentIntentId, this.stripe.intent(paymentIntentId).amount);
        return this.deliver(this.stripe.events.at(-1));
    }
  }

  /** As Stripe does, until it is taken. */
  private deliver(event) {
    return eventually(
      async () => expect(await this.stripe.deliver(this.history.nextUrl(), event)).toBe(200),
      120_000,
    );
  }
}
