import { createEventLog } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { testDatabase } from '@academy/testing';
import { randomUUID } from 'node:crypto';
import { createPayments } from '../../migrations/1798185600001-create-payments';
import { addOrderProblems } from '../../migrations/1798600000050-add-order-problems';

const day = (number) => `2027-03-0${number}T12:00:00.000Z`;
const names = new Map();
let connections, db;

const migrate = (...migrations) =>
  Database.open(connections.pool, {
    name: 'payments',
    migrations: [createEventLog, createPayments, ...migrations],
  });

async function addOrder(name, changes = {}, events = []) {
  const id = randomUUID();
  const order = { status: 'paid', buyerId: null, seats: 1, amount: 8900, paidAt: day(2) };
  const { email = `${name}@example.com`, ...state } = { ...order, refundRequests: [], ...changes };
  names.set(id, name);

  await db.query(
    `insert into payments.orders (id, status, mode, buyer_id, placed_at, state)
     values ($1, $2, 'live', $3, $4, $5)`,
    [id, state.status, state.buyerId, day(1), state],
  );
  await db.query('insert into payments.order_details (order_id, email) values ($1, $2)', [
    id,
    email,
  ]);
  for (const [version, [type, data]] of events.entries()) {
    await db.query(
      `insert into payments.events (id, stream, version, type, key, data, time, request_id)
       values ($1, $2, $3, $4, '', $5, $6, '')`,
      [randomUUID(), `order-${id}`, version + 1, `academy.payments.${type}.v1`, data, day(3)],
    );
  }
}

async function erase(time) {
  const userId = randomUUID();
  await db.query("insert into payments.inbox (id, key, event) values ($1, '', $2)", [
    randomUUID(),
    { type: 'academy.accounts.account-erased.v1', time, data: { userId } },
  ]);
  return userId;
}

beforeAll(async () => {
  connections = await testDatabase();
  db = await migrate();
});
afterAll(() => connections.close());

it('lists what the orders of an earlier release left for a person', async () => {
  const refused = ['refund-request-closed', { accepted: false }];
  await addOrder('first');
  await addOrder('second', { email: 'first@example.com', paidAt: day(3) });
  await addOrder('team', { email: 'first@example.com', paidAt: day(4), seats: 3 });
  await addOrder('short', { status: 'mismatched', paidAt: null });
  await addOrder('contested', { status: 'disputed' });
  await addOrder('waiting', { refundRequests: [{ amount: 100 }] });
  await addOrder('refused', {}, [refused]);
  await addOrder('mended', {}, [refused, ['order-refunded', {}]]);
  await addOrder('late', { buyerId: await erase(day(1)), email: null });
  await addOrder('early', { buyerId: await erase(day(3)), email: null });

  await migrate(addOrderProblems);

  const rows = await db.query('select order_id, kind from payments.order_problems');
  expect(Object.fromEntries(rows.map((row) => [names.get(row.order_id), row.kind]))).toEqual({
    second: 'paid_twice',
    short: 'mismatched',
    contested: 'disputed',
    waiting: 'refund_delayed',
    refused: 'refund_failed',
    late: 'buyer_erased',
  });

  const others = await db.query(
    'select order_id from payments.order_details where not paid_before_upgrade',
  );
  expect(others.map((row) => names.get(row.order_id)).sort()).toEqual(['early', 'late', 'short']);
});
