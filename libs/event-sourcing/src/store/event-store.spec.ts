import { context, salesStream, SampleServices, SOLD } from '@academy/testing/sample-services';

let services, shop;

beforeAll(async () => {
  services = await SampleServices.open();
  ({ shop } = services);
});
beforeEach(() => services.reset());
afterAll(() => services.close());

describe('execute', () => {
  it('lets concurrent commands of one owner each see the one before', async () => {
    await Promise.all(Array.from({ length: 30 }, () => services.sell('ana', 1)));
    await services.deliver();
    expect(await services.readReceipts()).toEqual(
      Array.from({ length: 30 }, (_, index) => `ana ${index + 1}`),
    );
  });

  it('lets each command of a batch see the ones before it', async () => {
    const sale = (buyer, command) => ({
      stream: salesStream(buyer),
      command,
      context,
    });
    await services.sell('ana', 1);
    const events = await services.store.executeAll([
      sale('ana', 2),
      sale('ben', 5),
      sale('ana', 3),
    ]);

    expect(events.map(({ data }) => data.total)).toEqual([3, 5, 6]);
    expect((await services.sell('ana', 4)).state).toBe(10);
  });

  it('keeps no event when a projection fails', async () => {
    await expect(services.sell('ana', 1000)).rejects.toThrow('check constraint');
    expect(await shop.query('select from shop.events union all select from shop.outbox')).toEqual(
      [],
    );
  });

  it('publishes CloudEvents', async () => {
    await services.sell('ana', 5);
    await services.relay.step();
    expect((await services.inbox.waiting(1))[0].event).toEqual({
      specversion: '1.0',
      id: expect.stringMatching(/^[\da-f-]{36}$/),
      source: '/academy/shop',
      type: SOLD,
      subject: 'sales-ana',
      streamversion: 1,
      partitionkey: 'ana',
      time: expect.stringMatching(/Z$/),
      requestid: 'request-1',
      data: { amount: 5, total: 5 },
    });
  });
});
