import { Client } from '@academy/testing';
import { ALLOWED } from './history';
import { forEachInBatches } from './in-batches';

// What should be there comes from Stripe's books and the history, never from the academy.

export async function checkSales({ buyers, history, stripe, options }, pool, url) {
  const query = async (sql) => (await pool.query(sql)).rows;
  const events = await query('select type, data from payments.events order by stream, version');
  const facts = (name, fields = {}) =>
    events.filter(
      ({ type, data }) =>
        type === `academy.payments.${name}.v1` &&
        Object.entries(fields).every(([field, value]) => data[field] === value),
    );
  const count = (name, fields) => facts(name, fields).length;
  const enrolments = await query('select user_id, course_id from accounts.enrolments');
  const isKept = ({ paymentIntentId }) =>
    stripe.refunded(paymentIntentId) < stripe.intent(paymentIntentId).amount_received;
  const problems = [];
  const expectThat = (what, actual, expected) => {
    if (actual !== expected) problems.push(`${what} is ${actual}, not ${expected}`);
  };

  async function checkOrders({ email, purchases }, client) {
    const { orders } = await client.read('/api/billing');
    const billed = orders.map(({ id }) => id).sort();
    const paid = purchases.map(({ orderId }) => orderId).sort();
    expectThat(`${email}: their paid orders`, billed.join(), paid.join());

    for (const purchase of purchases) {
      const { orderId, paymentIntentId } = purchase;
      const refunded = orders.find(({ id }) => id === orderId)?.refunded * 100;
      expectThat(`${email}: the count of payments`, count('order-paid', { orderId }), 1);
      expectThat(`${email}: the refunded amount`, refunded, stripe.refunded(paymentIntentId));
      // Stripe refuses a refund that exceeds the payment. The academy must never have asked for one.
      const refused = count('refund-request-closed', { orderId, accepted: false });
      expectThat(`${email}: the count of refunds that Stripe refused`, refused, 0);
      problems.push(...partRefunds(email, purchase, history, stripe));
    }
  }

  /** Each order that has the course entitles them once, until it is refunded. Nothing else does. */
  async function checkCourse({ id: userId, email, purchases }, client, course) {
    const orders = purchases.filter(({ courses }) => courses.includes(course));
    const refunded = orders.filter((order) => !isKept(order));
    const hasCourse = orders.some(isKept);
    const sources = (name) =>
      facts(name, { userId, courseId: course.id }).map(({ data }) => data.source);
    const expectSources = (what, name, expected) =>
      expectThat(
        `${email}: what ${what} the ${course.name} course`,
        `[${sources(name).sort()}]`,
        `[${expected.map(({ orderId }) => orderId).sort()}]`,
      );

    expectSources('gave', 'access-given', orders);
    expectSources('ended', 'access-ended', refunded);
    const { status } = await client.get(course.lesson);
    expectThat(`${email}: a lesson of the ${course.name} course`, status, hasCourse ? 200 : 403);
    const isCopied = enrolments.some(
      (row) => row.user_id === userId && row.course_id === course.id,
    );
    expectThat(`${email}: the copy of access to the ${course.name} course`, isCopied, hasCourse);
  }

  await forEachInBatches(buyers, async (buyer) => {
    const client = Object.assign(new Client(url), { cookie: buyer.cookie });
    await checkOrders(buyer, client);
    for (const course of options.products.bundle.courses) await checkCourse(buyer, client, course);
  });

  const sold = buyers.flatMap(({ purchases }) => purchases).length;
  const charges = [...stripe.intents.values()].filter(({ status }) => status === 'succeeded');
  expectThat('The count of charges', charges.length, sold);
  const receipts = facts('order-paid').map(({ data }) => data.receiptNumber);
  expectThat('The count of receipt numbers', new Set(receipts).size, sold);
  expectThat('The last receipt number', Math.max(...receipts), sold);
  return problems;
}

/** Each refund that an admin asks for has an amount of its own, by which it is found. */
function partRefunds(email, { orderId, paymentIntentId }, history, stripe) {
  const made = stripe.refunds.filter((refund) => refund.payment_intent === paymentIntentId);
  return history.calls
    .filter((call) => call.orderId === orderId && call.amount)
    .flatMap(({ amount, outcome }) => {
      const count = made.filter((refund) => refund.amount === amount * 100).length;
      return ALLOWED[outcome].includes(count)
        ? []
        : [`${email}: a refund of ${amount} was ${outcome}, and was made ${count} times`];
    });
}
