import { defineUpcaster } from '@academy/contracts';
import { Clock, Database, migration } from '@academy/platform';
import { eventually, silentLog, testDatabase } from '@academy/testing';
import { AsyncLocalStorage, AsyncResource } from 'node:async_hooks';
import { randomBytes } from 'node:crypto';
import {
  InProcessBus,
  retryParked,
  listParked,
  catchUp,
  Consumer,
  createEventLog,
  createPrivateMessages,
  createProjectionVersions,
  EventLog,
  PrivateMessages,
  listSubscriptions,
  upgradeProjections,
  EventStore,
  Inbox,
  rebuild,
  Relay,
  replay,
} from '.';

// A `shop` sells, and a `ledger` keeps a copy of the totals and sends a receipt for each sale.
const SOLD = 'academy.shop.sold.v1';
const context = { actor: null, requestId: 'request-1' };

const sales = {
  initial: 0,
  decide: (amount, total) => [{ type: SOLD, data: { amount, total: total + amount } }],
  evolve: (_, { data }) => data.total,
};
const totalsProjection = (db) => ({
  name: 'totals',
  version: 1,
  tables: [`${db.schema}.totals`],
  on: {
    [SOLD]: ({ partitionkey, data }) =>
      db.query(
        `insert into ${db.schema}.totals as old values ($1, $2)
         on conflict (buyer) do update set total = old.total + $2`,
        [partitionkey, data.amount],
      ),
  },
});
const createTables = migration(
  'CreateTables1800000000000',
  (
    schema,
  ) => `create table ${schema}.totals (buyer text primary key, total integer check (total < 1000));
               create table ${schema}.receipts (id serial, buyer text, total integer)`,
);

let connections, shop, ledger, store, bus, relay, inbox, consumer, trouble;

const receipting = {
  types: [SOLD],
  async react(events) {
    for (const { partitionkey, data } of events) {
      await ledger.query('insert into ledger.receipts (buyer, total) values ($1, $2)', [
        partitionkey,
        data.total,
      ]);
      trouble(data);
    }
  },
};

const sell = (buyer, amount) =>
  store.execute({ name: `sales-${buyer}`, decider: sales, owner: buyer }, amount, context);
const totals = (db) => db.query(`select * from ${db.schema}.totals order by buyer`);
const receipts = async () =>
  (await ledger.query('select * from ledger.receipts order by id')).map(
    ({ buyer, total }) => `${buyer} ${total}`,
  );

async function deliver() {
  while (await relay.step());
  while (await consumer.step());
}

beforeAll(async () => {
  connections = await testDatabase();
});
afterAll(() => connections.close());

beforeEach(async () => {
  await connections.pool.query('drop schema if exists shop, ledger cascade');
  const open = (name) =>
    Database.open(connections.pool, {
      name,
      migrations: [
        createEventLog,
        createProjectionVersions(['totals']),
        createPrivateMessages,
        createTables,
      ],
    });
  [shop, ledger] = [await open('shop'), await open('ledger')];

  trouble = () => undefined;
  store = new EventStore(
    shop,
    new Clock(),
    { projections: [totalsProjection(shop)] },
    () => undefined,
  );
  bus = new InProcessBus();
  relay = new Relay(shop, bus);
  inbox = new Inbox(ledger, new Set([SOLD]), () => undefined);
  consumer = new Consumer(
    ledger,
    inbox,
    { projections: [totalsProjection(ledger)], reactions: [receipting] },
    silentLog,
    [0, 0],
  );
  bus.subscribe(inbox);
});

describe('execute', () => {
  it('lets concurrent commands of one owner each see the one before', async () => {
    await Promise.all(Array.from({ length: 30 }, () => sell('ana', 1)));
    await deliver();
    expect(await receipts()).toEqual(Array.from({ length: 30 }, (_, index) => `ana ${index + 1}`));
  });

  it('lets each command of a batch see the ones before it', async () => {
    const sale = (buyer, command) => ({
      stream: { name: `sales-${buyer}`, decider: sales, owner: buyer },
      command,
      context,
    });
    await sell('ana', 1);
    const events = await store.executeAll([sale('ana', 2), sale('ben', 5), sale('ana', 3)]);

    expect(events.map(({ data }) => data.total)).toEqual([3, 5, 6]);
    expect((await sell('ana', 4)).state).toBe(10);
  });

  it('keeps no event when a projection fails', async () => {
    await expect(sell('ana', 1000)).rejects.toThrow('check constraint');
    expect(await shop.query('select from shop.events union all select from shop.outbox')).toEqual(
      [],
    );
  });

  it('publishes CloudEvents', async () => {
    await sell('ana', 5);
    await relay.step();
    expect((await inbox.waiting(1))[0].event).toEqual({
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

describe('relay', () => {
  it('carries large events in small batches, all of them and in order', async () => {
    for (const amount of [1, 2, 3]) await sell('ana', amount);
    await shop.query("update shop.events set data = data || jsonb_build_object('text', $1::text)", [
      randomBytes(300_000).toString('base64'),
    ]);

    expect(await relay.step()).toBe(true);
    expect(await shop.query('select from shop.outbox')).toHaveLength(2);
    while (await relay.step());
    expect(await consumer.step()).toBe(true);
    expect(await receipts()).toEqual(['ana 1']);
    await deliver();
    expect(await receipts()).toEqual(['ana 1', 'ana 3', 'ana 6']);
  });

  it('has no effect twice when it fails between publishing and deleting', async () => {
    await sell('ana', 5);
    const crashing = {
      publish: (events) => bus.publish(events).then(() => Promise.reject(new Error('Crash'))),
    };
    await expect(new Relay(shop, crashing).step()).rejects.toThrow('Crash');
    await consumer.step();
    expect(await shop.query('select from shop.outbox')).toHaveLength(1);
    await shop.query('update shop.leases set expires_at = now()');

    await deliver();
    expect(await receipts()).toEqual(['ana 5']);
    expect(await shop.query('select from shop.outbox')).toEqual([]);
  });

  it('publishes each event once when several processes relay together', async () => {
    const published = [];
    const counting = { publish: async (events) => published.push(...events.map(({ id }) => id)) };
    const relays = [1, 2, 3].map(() => new Relay(shop, counting));
    for (let round = 0; round < 10; round++) {
      await sell('ana', 1);
      await Promise.all(relays.map((each) => each.step()));
    }
    expect([published.length, new Set(published).size]).toEqual([10, 10]);
  });

  it('waits while another process has the lease, and takes over when that runs out', async () => {
    await sell('ana', 1);
    await shop.query("insert into shop.leases values ('relay', 'another', now() + '1 hour')");
    await relay.step();
    expect(await inbox.waiting(9)).toEqual([]);

    await shop.query('update shop.leases set expires_at = now()');
    await deliver();
    expect(await receipts()).toEqual(['ana 1']);
    expect(await shop.query('select from shop.leases')).toEqual([]);
  });

  // The embedded database never has two transactions open.
  (process.env.TEST_DATABASE_URL ? it : it.skip)(
    'does not skip an event that commits late',
    async () => {
      let commit;
      const slow = shop.transaction(async () => {
        await sell('ana', 1);
        await new Promise((resolve) => (commit = resolve));
      });
      await eventually(() => expect(commit).toBeDefined());
      await sell('ben', 2);
      await deliver();

      commit();
      await slow;
      await deliver();
      expect(await receipts()).toEqual(['ben 2', 'ana 1']);
    },
  );
});

describe('consume', () => {
  it('parks an event that keeps failing, and holds back only later events of its key', async () => {
    trouble = ({ amount }) => {
      if (amount === 13) throw new TypeError('Unlucky');
    };
    for (const [buyer, amount] of [
      ['ana', 1],
      ['ana', 13],
      ['ben', 2],
      ['ana', 3],
      ['ben', 4],
    ])
      await sell(buyer, amount);
    await deliver();
    expect(await receipts()).toEqual(['ana 1', 'ben 2', 'ben 6']);
    expect(await listParked(ledger)).toMatchObject([{ error: 'TypeError: Unlucky', holdsBack: 1 }]);

    trouble = () => undefined;
    expect(await retryParked(ledger)).toBe(1);
    await deliver();
    expect((await receipts()).slice(3)).toEqual(['ana 14', 'ana 17']);
    expect(await totals(ledger)).toEqual(await totals(shop));
  });

  it('waits out an outage without blaming any event', async () => {
    await sell('ana', 1);
    trouble = () => {
      throw Object.assign(new Error('Shutting down'), { code: '57P01' });
    };
    for (let round = 0; round < 5; round++)
      await expect(deliver()).rejects.toThrow('Shutting down');

    trouble = () => undefined;
    await deliver();
    expect(await receipts()).toEqual(['ana 1']);
  });
});

describe('rebuild and replay', () => {
  beforeEach(async () => {
    await Promise.all([sell('ana', 1), sell('ben', 2), sell('ana', 3)]);
    await deliver();
  });

  it('rebuild restores projections from the log and from the inbox, and runs no reaction', async () => {
    for (const db of [shop, ledger]) {
      await db.query(`update ${db.schema}.totals set total = 0`);
      expect(await rebuild(db, totalsProjection(db))).toBe(3);
      expect(await totals(db)).toEqual([
        { buyer: 'ana', total: 4 },
        { buyer: 'ben', total: 2 },
      ]);
    }
    expect(await receipts()).toHaveLength(3);
  });

  it('replay changes nothing for a service that has the events', async () => {
    expect((await replay(shop)).count).toBe(3);
    await deliver();
    expect(await receipts()).toHaveLength(3);
  });

  it('a new subscriber gets the history, in order and once', async () => {
    const history = await receipts();
    const subscribe = async () => {
      await connections.pool.query('truncate ledger.inbox, ledger.receipts');
      await catchUp(ledger, inbox);
      await deliver();
      return receipts();
    };

    expect((await subscribe()).sort()).toEqual(history.sort());
    expect((await receipts()).filter((line) => line.startsWith('ana'))[1]).toBe('ana 4');
    expect(await subscribe()).toEqual([]);
  });
});

describe('a new version of a projection', () => {
  /** The same rows, ten times as large. */
  const secondVersion = (db, onEvent = async () => undefined) => ({
    ...totalsProjection(db),
    version: 2,
    on: {
      async [SOLD](event) {
        await onEvent(event);
        await totalsProjection(db).on[SOLD]({ ...event, data: { amount: event.data.amount * 10 } });
      },
    },
  });
  const totalsByBuyer = async (db) =>
    Object.fromEntries((await totals(db)).map(({ buyer, total }) => [buyer, total]));
  const listIndexes = (db) =>
    db.query('select indexdef from pg_indexes where schemaname = $1 order by 1', [db.schema]);

  beforeEach(async () => {
    await sell('ana', 1);
    await sell('ben', 2);
    await deliver();
  });

  it('is rebuilt once, and leaves the other projections and the indexes as they were', async () => {
    const indexes = await listIndexes(shop);
    const untouched = { name: 'receipts', version: 1, tables: ['shop.receipts'], on: {} };
    await shop.query("insert into shop.projection_versions values ('receipts', 1)");
    await shop.query("insert into shop.receipts (buyer) values ('ana')");
    const replayed = [];
    const projections = [secondVersion(shop, async ({ id }) => replayed.push(id)), untouched];

    await Promise.all([1, 2].map(() => upgradeProjections(shop, projections, silentLog)));
    await upgradeProjections(shop, projections, silentLog);

    expect(await totalsByBuyer(shop)).toEqual({ ana: 10, ben: 20 });
    expect(replayed).toHaveLength(2);
    expect(await shop.query('select buyer from shop.receipts')).toEqual([{ buyer: 'ana' }]);
    expect(await listIndexes(shop)).toEqual(indexes);
  });

  it.each(['shop', 'ledger'])(
    'is built in %s beside the old one, and takes in what is written meanwhile',
    async (name) => {
      const db = { shop, ledger }[name];
      const beside = AsyncResource.bind(async () => {
        await sell('ana', 3);
        await deliver();
        return totalsByBuyer(db);
      });
      // The write is queued between two of the rebuild's transactions, and awaited before the next.
      let meanwhile;
      const transaction = db.transaction.bind(db);
      const waitInRebuild = new AsyncLocalStorage();
      db.transaction = async (work) => {
        if (waitInRebuild.getStore()) await meanwhile;
        return transaction(work);
      };

      await waitInRebuild.run(true, () =>
        rebuild(db, secondVersion(db), () => (meanwhile ??= beside())),
      );

      expect(await meanwhile).toEqual({ ana: 4, ben: 2 });
      expect(await totalsByBuyer(db)).toEqual({ ana: 40, ben: 20 });
    },
  );

  it('leaves out a parked event, which is projected when it is retried', async () => {
    trouble = ({ amount }) => {
      if (amount === 13) throw new TypeError('Unlucky');
    };
    await sell('ana', 13);
    await sell('ben', 4);
    await deliver();

    await rebuild(ledger, totalsProjection(ledger));
    expect(await totalsByBuyer(ledger)).toEqual({ ana: 1, ben: 6 });
    trouble = () => undefined;
    await retryParked(ledger);
    await deliver();
    expect(await totalsByBuyer(ledger)).toEqual({ ana: 14, ben: 6 });
  });

  it('leaves the old one in use if it fails, and is begun again by the next start', async () => {
    const failing = secondVersion(shop, async ({ partitionkey }) => {
      if (partitionkey === 'ben') throw new Error('Crash');
    });
    await expect(upgradeProjections(shop, [failing], silentLog)).rejects.toThrow('Crash');
    expect(await totalsByBuyer(shop)).toEqual({ ana: 1, ben: 2 });

    await upgradeProjections(shop, [secondVersion(shop)], silentLog);
    expect(await totalsByBuyer(shop)).toEqual({ ana: 10, ben: 20 });
  });

  it('is not undone by an older release', async () => {
    await upgradeProjections(shop, [secondVersion(shop)], silentLog);
    await expect(upgradeProjections(shop, [totalsProjection(shop)], silentLog)).rejects.toThrow(
      'saved by a newer version of the academy (the projection shop.totals)',
    );
  });

  // The embedded database never has two transactions open.
  (process.env.TEST_DATABASE_URL ? it : it.skip)(
    'loses and doubles nothing while commands and the consumer race with it',
    async () => {
      let sold = 0;
      const whileSelling = async (work) => {
        while (sold < 300) await work();
      };
      const sellOne = () => sell(`buyer ${sold++ % 50}`, 1);
      const rebuilds = [shop, ledger].map((db) => () => rebuild(db, totalsProjection(db)));

      await Promise.all([sellOne, sellOne, sellOne, deliver, ...rebuilds].map(whileSelling));
      await deliver();

      for (const db of [shop, ledger]) {
        const sum = (await totals(db)).reduce((sum, { total }) => sum + total, 0);
        expect(sum).toBe(3 + sold);
      }
    },
  );
});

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
    const stream = { name: 'sales-ana', decider: { ...sales, decide }, owner: 'ana' };
    await olderRelease.execute(stream, 2, context);
  });

  it('reaches deciders in the newest shape, and stays stored as it was', async () => {
    expect((await sell('ana', 1)).state).toBe(25);
    const stream = {
      name: 'sales-ana',
      decider: { ...sales, evolve: (sum, { data }) => sum + data.amount },
      owner: 'ana',
    };
    const [{ data }] = await store.executeAll([{ stream, command: 1, context }]);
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
    const types = listSubscriptions(ledger, { projections: [], reactions: [receipting] });
    await catchUp(ledger, new Inbox(ledger, types, () => undefined));
    await deliver();
    expect(await receipts()).toEqual(['ana 24']);

    for (const db of [shop, ledger]) {
      await rebuild(db, totalsProjection(db));
      expect(await totals(db)).toEqual([{ buyer: 'ana', total: 24 }]);
    }
  });
});

it('keeps a private message until its receiver has committed, and no longer', async () => {
  await new PrivateMessages(shop).send('shop.address', { email: 'ana@example.com' });
  const receive = () => new PrivateMessages(ledger).receive('shop.address');

  const failing = ledger.transaction(() =>
    receive().then(() => Promise.reject(new Error('Crash'))),
  );
  await expect(failing).rejects.toThrow('Crash');
  expect(await receive()).toEqual([{ email: 'ana@example.com' }]);
  expect(await receive()).toEqual([]);
});
