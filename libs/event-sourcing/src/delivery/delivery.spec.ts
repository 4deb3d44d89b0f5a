import { eventually } from '@academy/testing';
import { readTotals, SampleServices } from '@academy/testing/sample-services';
import { randomBytes } from 'node:crypto';
import { catchUp, Inbox, InProcessBus, listParked, Relay, replay, retryParked } from '..';

let services, shop, billing;

beforeAll(async () => {
  services = await SampleServices.open();
  ({ shop, billing } = services);
});
beforeEach(() => services.reset());
afterAll(() => services.close());

describe('relay', () => {
  it('carries large events in small batches, all of them and in order', async () => {
    for (const amount of [1, 2, 3]) await services.sell('ana', amount);
    await shop.query("update shop.events set data = data || jsonb_build_object('text', $1::text)", [
      randomBytes(300_000).toString('base64'),
    ]);

    expect(await services.relay.step()).toBe(true);
    expect(await shop.query('select from shop.outbox')).toHaveLength(2);
    while (await services.relay.step());
    expect(await services.consumer.step()).toBe(true);
    expect(await services.readReceipts()).toEqual(['ana 1']);
    await services.deliver();
    expect(await services.readReceipts()).toEqual(['ana 1', 'ana 3', 'ana 6']);
  });

  it('has no effect twice when it fails between publishing and deleting', async () => {
    await services.sell('ana', 5);
    const crashing = {
      publish: (events) =>
        services.bus.publish(events).then(() => Promise.reject(new Error('Crash'))),
    };
    await expect(new Relay(shop, crashing).step()).rejects.toThrow('Crash');
    await services.consumer.step();
    expect(await shop.query('select from shop.outbox')).toHaveLength(1);
    await shop.query('update shop.leases set expires_at = now()');

    await services.deliver();
    expect(await services.readReceipts()).toEqual(['ana 5']);
    expect(await shop.query('select from shop.outbox')).toEqual([]);
  });

  it('publishes each event once when several processes relay together', async () => {
    const published = [];
    const counting = { publish: async (events) => published.push(...events.map(({ id }) => id)) };
    const relays = [1, 2, 3].map(() => new Relay(shop, counting));
    for (let round = 0; round < 10; round++) {
      await services.sell('ana', 1);
      await Promise.all(relays.map((each) => each.step()));
    }
    expect([published.length, new Set(published).size]).toEqual([10, 10]);
  });

  it('waits while another process has the lease, and takes over when that runs out', async () => {
    await services.sell('ana', 1);
    await shop.query("insert into shop.leases values ('relay', 'another', now() + '1 hour')");
    await services.relay.step();
    expect(await services.inbox.waiting(9)).toEqual([]);

    await shop.query('update shop.leases set expires_at = now()');
    await services.deliver();
    expect(await services.readReceipts()).toEqual(['ana 1']);
    expect(await shop.query('select from shop.leases')).toEqual([]);
  });

  // The embedded database never has two transactions open.
  (process.env.TEST_DATABASE_URL ? it : it.skip)(
    'does not skip an event that commits late',
    async () => {
      let commit;
      const slow = shop.transaction(async () => {
        await services.sell('ana', 1);
        await new Promise((resolve) => (commit = resolve));
      });
      await eventually(() => expect(commit).toBeDefined());
      await services.sell('ben', 2);
      await services.deliver();

      commit();
      await slow;
      await services.deliver();
      expect(await services.readReceipts()).toEqual(['ben 2', 'ana 1']);
    },
  );
});

describe('consume', () => {
  it('parks an event that keeps failing, and holds back only later events of its key', async () => {
    services.afterReceipt = ({ amount }) => {
      if (amount === 13) throw new TypeError('Unlucky');
    };
    for (const [buyer, amount] of [
      ['ana', 1],
      ['ana', 13],
      ['ben', 2],
      ['ana', 3],
      ['ben', 4],
    ])
      await services.sell(buyer, amount);
    await services.deliver();
    expect(await services.readReceipts()).toEqual(['ana 1', 'ben 2', 'ben 6']);
    expect(await listParked(billing)).toMatchObject([
      { error: 'TypeError: Unlucky', holdsBack: 1 },
    ]);

    services.afterReceipt = () => undefined;
    expect(await retryParked(billing)).toBe(1);
    await services.deliver();
    expect((await services.readReceipts()).slice(3)).toEqual(['ana 14', 'ana 17']);
    expect(await readTotals(billing)).toEqual(await readTotals(shop));
  });

  it('waits out an outage without blaming any event', async () => {
    await services.sell('ana', 1);
    services.afterReceipt = () => {
      throw Object.assign(new Error('Shutting down'), { code: '57P01' });
    };
    for (let round = 0; round < 5; round++)
      await expect(services.deliver()).rejects.toThrow('Shutting down');

    services.afterReceipt = () => undefined;
    await services.deliver();
    expect(await services.readReceipts()).toEqual(['ana 1']);
  });
});

describe('replay and catch-up', () => {
  beforeEach(async () => {
    await Promise.all([services.sell('ana', 1), services.sell('ben', 2), services.sell('ana', 3)]);
    await services.deliver();
  });

  it('replay changes nothing for a service that has the events', async () => {
    expect((await replay(shop)).count).toBe(3);
    await services.deliver();
    expect(await services.readReceipts()).toHaveLength(3);
  });

  it('a new subscriber gets the history, in order and once', async () => {
    const history = await services.readReceipts();
    const subscribe = async () => {
      await billing.query('truncate billing.inbox, billing.receipts');
      await catchUp(billing, services.inbox);
      await services.deliver();
      return services.readReceipts();
    };

    expect((await subscribe()).sort()).toEqual(history.sort());
    expect((await services.readReceipts()).filter((line) => line.startsWith('ana'))[1]).toBe(
      'ana 4',
    );
    expect(await subscribe()).toEqual([]);
  });

  it('a subscriber that dropped a type and wants it again gets what it has missed', async () => {
    await catchUp(billing, services.inbox);
    await catchUp(billing, new Inbox(billing, new Set(), () => undefined));
    await services.sell('ana', 5);
    await new Relay(shop, new InProcessBus()).step();

    await catchUp(billing, services.inbox);
    await services.deliver();
    expect((await services.readReceipts()).slice(3)).toEqual(['ana 9']);
  });
});
