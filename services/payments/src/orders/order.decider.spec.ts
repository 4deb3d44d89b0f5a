import { given, toEventNames } from '@academy/testing';
import fc from 'fast-check';
import { orderDecider } from './order.decider';
import { listSeatCourseIds, refundPending } from './order-state';

const at = '2027-03-01T12:00:00.000Z';
const terms = {
  productId: 'bundle',
  courseIds: ['bread', 'cakes'],
  name: 'Course',
  unitPrice: 8900,
  amount: 8900,
  currency: 'USD',
  guaranteeDays: 30,
  mode: 'live',
  seats: 1,
  couponCode: null,
  couponUses: 0,
};
const report = (changes = {}) => ({
  type: 'observe',
  at,
  receiptNumber: 7,
  payment: {
    id: 'pi_1',
    orderId: 'order',
    status: 'succeeded',
    amount: 8900,
    currency: 'USD',
    refunds: [],
    dispute: 'none',
    ...changes,
  },
});
const refund = (amount, changes) => ({ refundId: null, amount, failed: false, ...changes });
const request = (changes) => ({
  type: 'request-refund',
  refundId: 'r',
  reason: 'admin',
  at,
  ...changes,
});

const placed = given(orderDecider)
  .after({ type: 'place', orderId: 'order', terms, buyerId: null, at })
  .after({ type: 'open-payment', paymentId: 'pi_1' });
const paid = placed.after(report());

it('is paid once, and keeps its receipt number', () => {
  expect(paid.state).toMatchObject({ status: 'paid', paidAt: at, receiptNumber: 7 });
  expect(paid.when({ ...report(), receiptNumber: 8 })).toEqual([]);
});

it.each([{ amount: 8899 }, { currency: 'JPY' }, { orderId: 'another' }, { orderId: null }])(
  'is not paid by a payment with %j',
  (changes) => {
    expect(placed.after(report(changes)).state).toMatchObject({
      status: 'mismatched',
      paidAt: null,
    });
  },
);

it('follows the refund of a mismatched payment, and that refund failing', () => {
  const returned = report({ amount: 50, refunds: [refund(50)] });
  expect(toEventNames(placed.when(returned))).toEqual(['payment-mismatched', 'mismatch-refunded']);
  expect(placed.after(returned).when(returned)).toEqual([]);

  const failed = report({ amount: 50, refunds: [refund(50, { failed: true })] });
  expect(placed.after(returned).after(failed).state.status).toBe('mismatched');
});

it('owes what is left of its payment, once', () => {
  const owe = { type: 'owe-refund', refundId: 'owed', cause: 'duplicate' };
  expect(paid.after(report({ refunds: [refund(900)] })).when(owe)[0].data.amount).toBe(8000);
  expect(paid.after(owe).after({ type: 'drop-refund', refundId: 'owed' }).when(owe)).toEqual([]);
  expect(placed.when(owe)).toEqual([]);
});

it('can be tried again when processing fails, and is paid even after it was given up', () => {
  const failed = placed.after(report({ status: 'processing' })).after(report({ status: 'open' }));
  expect(failed.state.status).toBe('pending');
  expect(failed.after({ type: 'abandon' }).after(report()).state.status).toBe('paid');
});

it('is never given up once it is paid, and takes no payment once it is given up', () => {
  expect(paid.when({ type: 'abandon' })).toEqual([]);
  const unopened = given(orderDecider, placed.events.slice(0, 1)).after({ type: 'abandon' });
  expect(() => unopened.when({ type: 'open-payment', paymentId: 'pi_1' })).toThrow('another tab');
});

it('catches up on everything that it missed', () => {
  expect(toEventNames(placed.when(report({ refunds: [refund(100)], dispute: 'lost' })))).toEqual([
    'order-paid',
    'order-refunded',
    'dispute-lost',
  ]);
});

it('counts a refund that is on its way against what is left', () => {
  const asked = paid.after(request({ amount: 5000 }));
  expect(() => asked.when(request({ amount: 3901 }))).toThrow('at most $39');
  expect(asked.when(request({ refundId: 'rest' }))[0].data.amount).toBe(3900);

  const done = asked.after(report({ refunds: [refund(5000, { refundId: 'r' })] }));
  expect(done.state).toMatchObject({ status: 'paid', refunded: 5000, refundRequests: [] });
});

it('keeps the guarantee for its days, to the millisecond', () => {
  const ask = (at) => paid.when(request({ reason: 'guarantee', at }));
  expect(toEventNames(ask('2027-03-31T11:59:59.999Z'))).toEqual(['refund-requested']);
  expect(() => ask('2027-03-31T12:00:00.000Z')).toThrow('has ended');
});

it('refunds nothing that is unpaid or disputed', () => {
  for (const history of [placed, paid.after(report({ dispute: 'open' }))]) {
    expect(() => history.when(request())).toThrow('nothing left');
  }
});

it('stays paid and refundable during an inquiry, and is disputed once that escalates', () => {
  const asked = paid.after(report({ hasInquiry: true }));
  expect(asked.state.status).toBe('paid');
  expect(toEventNames(asked.when(request()))).toEqual(['refund-requested']);
  expect(toEventNames(asked.when(report()))).toEqual(['inquiry-closed']);
  expect(toEventNames(asked.when(report({ dispute: 'open' })))).toEqual([
    'inquiry-closed',
    'dispute-opened',
  ]);
});

it('follows a refund that is held, sent, returned by the bank, and then given up', () => {
  const held = report({ refunds: [refund(8900, { heldFor: 'bank_details' })] });
  const sent = report({ refunds: [refund(8900)] });
  const failed = report({ refunds: [refund(8900, { failed: true })] });

  expect(toEventNames(paid.when(held))).toEqual(['refund-held']);
  expect(() => paid.after(held).when(request())).toThrow('nothing left');
  expect(toEventNames(paid.after(held).when(sent))).toEqual([
    'refund-hold-ended',
    'order-refunded',
  ]);
  expect(paid.after(sent).when(held)).toMatchObject([
    { type: 'academy.payments.refund-held.v1', data: { status: 'paid', refunded: 0 } },
  ]);
  expect(paid.after(held).when(failed)[1]).toMatchObject({
    type: 'academy.payments.refund-failed.v1',
    data: { status: 'paid', amount: 8900, refunded: 0 },
  });
});

it('is claimed only when paid, and by one account', () => {
  expect(() => placed.when({ type: 'claim', buyerId: 'ana' })).toThrow('not been paid');
  const claimed = paid.after({ type: 'claim', buyerId: 'ana' });
  expect(claimed.when({ type: 'claim', buyerId: 'ana' })).toEqual([]);
  expect(() => claimed.when({ type: 'claim', buyerId: 'ben' })).toThrow('already belongs');
});

it('withdraws one course from a seat, and frees the seat with its last', () => {
  const withdraw = (courseId) => ({ type: 'withdraw-course', userId: 'ana', courseId });
  const seated = paid.after({ type: 'take-seat', seat: 1, userId: 'ana' });
  const halved = seated.after(withdraw('bread'));

  expect(seated.when(withdraw('pies'))).toEqual([]);
  expect(halved.when(withdraw('bread'))).toEqual([]);
  expect(
    listSeatCourseIds(halved.after(report({ dispute: 'open' })).after(report()).state, 'ana'),
  ).toEqual(['cakes']);
  expect(toEventNames(halved.when(withdraw('cakes')))).toEqual(['seat-released']);
});

it('ends where the last report says, whatever reports came before', () => {
  const states = fc.constantFrom(
    {},
    { failed: true },
    { heldFor: 'balance' },
    { heldFor: 'bank_details' },
  );
  const reports = fc.record({
    refunds: fc
      .tuple(states, states)
      .chain(([one, other]) => fc.subarray([refund(3000, one), refund(5900, other)])),
    hasInquiry: fc.boolean(),
    disputedAmount: fc.constantFrom(undefined, 1000, 9100),
    dispute: fc.constantFrom('none', 'open', 'lost'),
  });

  fc.assert(
    fc.property(fc.array(reports), reports, (earlier, last) => {
      const history = [...earlier, last].reduce((past, each) => past.after(report(each)), placed);
      const { status, refunded } = placed.after(report(last)).state;

      expect(history.state).toMatchObject({ status, refunded });
      const held = last.refunds.filter(({ heldFor }) => heldFor);
      expect(refundPending(history.state)).toBe(held.reduce((sum, { amount }) => sum + amount, 0));
      expect(history.state.hasInquiry ?? false).toBe(last.hasInquiry);
      expect(status === 'paid').toBe(refunded < 8900 && last.dispute === 'none');
      expect(history.when(report(last))).toEqual([]);
    }),
  );
});
