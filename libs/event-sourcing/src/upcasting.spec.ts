import { defineUpcaster } from '@academy/contracts';
import { Clock } from '@academy/platform';
import {
  context,
  readTotals,
  salesDecider,
  SampleServices,
  SOLD,
  totalsProjection,
} from '@academy/testing/sample-services';
import { catchUp, EventLog, EventStore, Inbox, rebuild, listSubscriptions } from '.';

let services, shop, billing;

beforeAll(async () => {
  services = await SampleServices.open();
  ({ shop, billing } = services);
});
beforeEach(() => services.reset());
afterAll(() => services.close());

describe('an event in an older shape', () => {
  const SOLD_IN_DOZENS = 'academy.shop.sold.v0';
  defineUpcaster({
    from: SOLD_IN_DOZENS,
    to: SOLD,
    upcast: ({ dozens }) => ({ amount: dozens * 12, total: dozens * 12 }),
  });

  beforeEach(async () => {
    const decide = (dozens) => [{ type: SOLD_IN_DOZENS, data: { dozens } }];
    const olderRelease = new EventStore(shop, new Clock(), { projections: [] }, () => undefined);
    const stream = { name: 'sales-ana', decider: { ...salesDecider, decide }, owner: 'ana' };
    await olderRelease.execute(stream, 2, context);
  });

  it('reaches deciders in the newest shape, and stays stored as it was', async () => {
    expect((await services.sell('ana', 1)).state).toBe(25);
    const stream = {
      name: 'sales-ana',
      decider: { ...salesDecider, evolve: (sum, { data }) => sum + data.amount },
      owner: 'ana',
    };
    const [{ data }] = await services.store.executeAll([{ stream, command: 1, context }]);
    expect(data.total).toBe(26);
    expect(await shop.query('select type, data from shop.events where version = 1')).toEqual([
      { type: SOLD_IN_DOZENS, data: { dozens: 2 } },
    ]);
  });

  it('is found by its newest type', async () => {
    expect(await new EventLog(shop).readByOwner('ana', { types: [SOLD] })).toMatchObject([
      { type: SOLD, data: { amount: 24 } },
    ]);
  });

  it('reaches a subscriber of the newest type, and both rebuilds', async () => {
    const types = listSubscriptions(billing, {
      projections: [],
      reactions: [services.receiptReaction],
    });
    await catchUp(billing, new Inbox(billing, types, () => undefined));
    await services.deliver();
    expect(await services.readReceipts()).toEqual(['ana 24']);

    for (const db of [shop, billing]) {
      await rebuild(db, totalsProjection(db));
      expect(await readTotals(db)).toEqual({ ana: 24 });
    }
  });
});
