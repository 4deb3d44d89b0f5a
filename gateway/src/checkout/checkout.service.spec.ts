import { unavailable } from '@academy/contracts';
import { readSettings } from '@academy/platform';
import { CheckoutService } from './checkout.service';
import { SaleService } from './sale.service';

const server = { parseCookie: () => ({}), serializeCookie: (name) => name };
const request = {
  server,
  id: 'request-1',
  ip: '127.0.0.1',
  headers: {},
  socket: {},
  routeOptions: { config: {} },
};
const purchase = { seats: 1, email: 'ana@example.com' };

/** A visitor's checkout, with `payments` down. */
function setUp(ACCESS_MODE) {
  const services = {
    call: async (name) => {
      if (name === 'accounts.find') return null;
      throw unavailable();
    },
  };
  const signIns = { authenticate: async () => undefined };
  const counted = [];
  const headers = [];
  const limits = { consume: async (limit) => counted.push(limit) };
  const reply = { request, server, header: (name) => headers.push(name) };
  const checkout = new CheckoutService(
    services,
    signIns,
    limits,
    readSettings({ ACCESS_MODE }),
    new SaleService(services),
  );
  return { checkout, reply, counted, headers };
}

it('refuses quotes and purchases in open mode, with no service, limit or cookie', async () => {
  const { checkout, reply, counted, headers } = setUp('open');
  const refusal = { statusCode: 409, code: 'not_for_sale' };

  await expect(checkout.quote(purchase, request)).rejects.toMatchObject(refusal);
  await expect(checkout.buy(purchase, reply)).rejects.toMatchObject(refusal);
  await expect(checkout.buy({ seats: 1 }, reply)).rejects.toMatchObject(refusal);
  expect(counted).toEqual([]);
  expect(headers).toEqual([]);
});

it('asks a visitor for an address before it sets a cookie', async () => {
  const { checkout, reply, headers } = setUp('paid');

  await expect(checkout.buy({ seats: 1 }, reply)).rejects.toMatchObject({
    statusCode: 400,
    fields: { email: 'Is required' },
  });
  expect(headers).toEqual([]);
});

it('counts a purchase that reaches payments, and sets the cookie', async () => {
  const { checkout, reply, counted, headers } = setUp('paid');

  await expect(checkout.buy(purchase, reply)).rejects.toMatchObject({ statusCode: 503 });
  expect(counted).toEqual(['checkoutsByAddress']);
  expect(headers).toEqual(['set-cookie']);
});
