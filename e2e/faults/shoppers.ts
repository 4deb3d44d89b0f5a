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
  // One after the other. Only the last is ever refunded, which must leave them the first.
  wants: anyOf(
    ['main'],
    ['main'],
    ['second'],
    ['bundle'],
    ['main', 'second'],
    ['second', 'bundle'],
  ),
});

/** A stream of people who each buy courses or a bundle at a fake Stripe, and may get their money back. */
export class Shoppers {
  buyers = [];
  running = true;

  constructor(
    readonly history,
    readonly stripe,
    private readonly admin,
    readonly options,
  ) {}

  /** Resolves after `stop`, once everyone has finished what they began. */
  run() {
    const { seed, buyersAtOnce } = this.options;
    const plans = fc.sample(plan, { seed, numRuns: 997 });
    this.lateAt = performance.now() + EARLY_MS;

    const queue = async () => {
      while (this.running) {
        const buyer = { ...plans[this.buyers.length % plans.length], purchases: [] };
        buyer.email = `buyer-${this.buyers.push(buyer)}@example.com`;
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
      for (const { orderId } of buyer.purchases) {
        await eventually(async () => {
          const order = await this.admin.read(`/api/admin/orders/${orderId}`);
          expect(order).toMatchObject({ paidAt: expect.any(String), refundPending: 0 });
        }, 150_000);
      }
      await this.history.callUntilAnswered(buyer, { kind: 'return' }, 'GET', '/api/auth/user');
    });
  }

  private async shop(buyer) {
    const pricing = [buyer, { kind: 'pricing' }, 'GET', '/api/subscription-plans'];
    buyer.cookie = (await this.history.callUntilAnswered(...pricing)).cookie;
    if (!buyer.isVisitor) await this.register(buyer);

    for (const name of buyer.wants) {
      await this.purchase(buyer, this.options.products[name]);
      if (!this.running) break;
    }
    const last = buyer.purchases.at(-1);
    if (last.news.includes('verify')) await this.refund(buyer, last);
  }

  private async purchase(buyer, { id: productId, courses }) {
    // Two tabs, and each pays whatever it is given that can still be paid.
    const tab = async () => {
      const what = { kind: 'buy', refusals: [409] };
      const path = '/api/create-payment-intent';
      const call = await this.history.callUntilAnswered(buyer, what, 'POST', path, {
        email: buyer.email,
        productId,
      });
      // It is asked to try again if the other tab's call to Stripe fails, or if it is the first
      // to find that a part of this bundle has just been paid for.
      if (call.answer.code === 'checkout_changed') return tab();
      if (call.outcome !== 'done') throw new Error(`A checkout got: ${call.answer.message}`);
      return call;
    };
    const isLate = buyer.news.length === 0 && performance.now() > this.lateAt;
    const purchase = { courses, news: isLate ? ['webhook'] : buyer.news };
    let paid;
    for (const { answer } of await Promise.all([tab(), tab()])) {
      if (this.stripe.intent(answer.paymentIntentId).status !== 'requires_payment_method') continue;
      paid = this.stripe.pay(answer.paymentIntentId);
      Object.assign(purchase, { orderId: answer.orderId, paymentIntentId: answer.paymentIntentId });
    }
    buyer.purchases.push(purchase);
    if (!buyer.id) await this.register(buyer);

    const { paymentIntentId } = purchase;
    const tell = {
      webhook: () => this.deliver(paid),
      verify: () =>
        this.history.callUntilAnswered(buyer, { kind: 'verify' }, 'POST', '/api/verify-payment', {
          paymentIntentId,
        }),
    };
    await Promise.all(purchase.news.map((way) => tell[way]()));
  }

  private async register(buyer) {
    const details = { email: buyer.email, password: PASSWORD, firstName: 'Buyer' };
    const { id, cookie } = await this.history.register(buyer, 'join', details);
    Object.assign(buyer, { id, cookie: `${buyer.cookie}; ${cookie}` });
  }

  /** None is repeated. Together they ask for more than was paid, so some must be refused. */
  private refund(buyer, { orderId, paymentIntentId }) {
    const ask = (who, path, amount) => {
      const what = { kind: 'refund', orderId, amount, refusals: [400, 409] };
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
