import { Client } from '@academy/testing';
import { PAID_MODULE } from '../support/tiny-course';
import { ALLOWED } from './history';
import { forEachInBatches } from './in-batches';

// What should be there comes from Stripe's books and the history, never from the academy.

export async function checkSales({ buyers, history, stripe }, pool, url) {
  const query = async (sql) => (await pool.query(sql)).rows;
  const events = await query('select type, data from payments.events order by stream, version');
  const facts = (name, test) =>
    events.filter(({ type, data }) => type === `academy.payments.${name}.v1` && test(data));
  const enrolled = (await query('select user_id from accounts.enrolments')).map((r) => r.user_id);
  const problems = [];
  const expectThat = (what, actual, expected) => {
    if (actual !== expected) problems.push(`${what} is ${actual}, not ${expected}`);
  };

  await forEachInBatches(buyers, async (buyer) => {
    const { id, email, orderId, paymentIntentId } = buyer;
    const client = Object.assign(new Client(url), { cookie: buyer.cookie });
    const { orders } = await client.read('/api/billing');
    const paid = stripe.intent(paymentIntentId).amount_received;
    const refunded = stripe.refunded(paymentIntentId);
    const keeps = refunded < paid;
    const ofOrder = (name, test = () => true) =>
      facts(name, (data) => data.orderId === orderId && test(data)).length;
    const ofBuyer = (name) => facts(name, ({ userId }) => userId === id).length;

    expectThat(`${email}: their paid orders`, orders.map((order) => order.id).join(), orderId);
    expectThat(`${email}: the count of payments`, ofOrder('order-paid'), 1);
    expectThat(`${email}: how often access was given`, ofBuyer('access-given'), 1);
    expectThat(`${email}: how often access was ended`, ofBuyer('access-ended'), keeps ? 0 : 1);
    expectThat(`${email}: a lesson`, (await client.get(PAID_MODULE)).status, keeps ? 200 : 403);
    expectThat(`${email}: the copy of access`, enrolled.includes(id), keeps);
    expectThat(`${email}: the refunded amount`, orders[0]?.refunded * 100, refunded);
    // Stripe refuses a refund that exceeds the payment. The academy must never have asked for one.
    const refused = ofOrder('refund-request-closed', ({ accepted }) => !accepted);
    expectThat(`${email}: the count of refunds that Stripe refused`, refused, 0);
    problems.push(...partRefunds(buyer, history, stripe));
  });

  const charges = [...stripe.intents.values()].filter(({ status }) => status === 'succeeded');
  expectThat('The count of charges', charges.length, buyers.length);
  const receipts = facts('order-paid', () => true).map(({ data }) => data.receiptNumber);
  expectThat('The count of receipt numbers', new Set(receipts).size, buyers.length);
  expectThat('The last receipt number', Math.max(...receipts), buyers.length);
  return problems;
}

/** Each refund that an admin asks for has an amount of its own, by which it is found. */
function partRefunds(buyer, history, stripe) {
  const made = stripe.refunds.filter((refund) => refund.payment_intent === buyer.paymentIntentId);
  return history.calls
    .filter((call) => call.buyer === buyer && call.amount)
    .flatMap(({ amount, outcome }) => {
      const count = made.filter((refund) => refund.amount === amount * 100).length;
      return ALLOWED[outcome].includes(count)
        ? []
        : [`${buyer.email}: a refund of ${amount} was ${outcome}, and was made ${count} times`];
    });
}
