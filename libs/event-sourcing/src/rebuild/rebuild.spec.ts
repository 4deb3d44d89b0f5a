import { silentLog } from '@academy/testing';
import {
  readTotals,
  SampleServices,
  SOLD,
  totalsProjection,
} from '@academy/testing/sample-services';
import { jest } from '@jest/globals';
import { AsyncLocalStorage, AsyncResource } from 'node:async_hooks';
import { rebuild, retryParked, upgradeProjections } from '..';

let services, shop, billing;

beforeAll(async () => {
  services = await SampleServices.open();
  ({ shop, billing } = services);
});
beforeEach(() => services.reset());
afterEach(() => jest.restoreAllMocks());
afterAll(() => services.close());

it('restores projections from the log and from the inbox, and runs no reaction', async () => {
  await Promise.all([services.sell('ana', 1), services.sell('ben', 2), services.sell('ana', 3)]);
  await services.deliver();

  for (const db of [shop, billing]) {
    await db.query(`update ${db.schema}.totals set total = 0`);
    expect(await rebuild(db, totalsProjection(db))).toBe(3);
    expect(await readTotals(db)).toEqual({ ana: 4, ben: 2 });
  }
  expect(await services.readReceipts()).toHaveLength(3);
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
  const listIndexes = (db) =>
    db.query('select indexdef from pg_indexes where schemaname = $1 order by 1', [db.schema]);

  beforeEach(async () => {
    await services.sell('ana', 1);
    await services.sell('ben', 2);
    await services.deliver();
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

    expect(await readTotals(shop)).toEqual({ ana: 10, ben: 20 });
    expect(replayed).toHaveLength(2);
    expect(await shop.query('select buyer from shop.receipts')).toEqual([{ buyer: 'ana' }]);
    expect(await listIndexes(shop)).toEqual(indexes);
  });

  it.each(['shop', 'billing'])(
    'is built in %s beside the old one, and takes in what is written meanwhile',
    async (name) => {
      const db = { shop, billing }[name];
      const beside = AsyncResource.bind(async () => {
        await services.sell('ana', 3);
        await services.deliver();
        return readTotals(db);
      });
      // The write is queued between two of the rebuild's transactions, and awaited before the next.
      let meanwhile;
      const transaction = db.transaction.bind(db);
      const waitInRebuild = new AsyncLocalStorage();
      jest.spyOn(db, 'transaction').mockImplementation(async (work) => {
        if (waitInRebuild.getStore()) await meanwhile;
        return transaction(work);
      });

      await waitInRebuild.run(true, () =>
        rebuild(db, secondVersion(db), () => (meanwhile ??= beside())),
      );

      expect(await meanwhile).toEqual({ ana: 4, ben: 2 });
      expect(await readTotals(db)).toEqual({ ana: 40, ben: 20 });
    },
  );

  it('leaves out a parked event, which is projected when it is retried', async () => {
    services.afterReceipt = ({ amount }) => {
      if (amount === 13) throw new TypeError('Unlucky');
    };
    await services.sell('ana', 13);
    await services.sell('ben', 4);
    await services.deliver();

    await rebuild(billing, totalsProjection(billing));
    expect(await readTotals(billing)).toEqual({ ana: 1, ben: 6 });
    services.afterReceipt = () => undefined;
    await retryParked(billing);
    await services.deliver();
    expect(await readTotals(billing)).toEqual({ ana: 14, ben: 6 });
  });

  it('leaves the old one in use if it fails, and is begun again by the next start', async () => {
    const failing = secondVersion(shop, async ({ partitionkey }) => {
      if (partitionkey === 'ben') throw new Error('Crash');
    });
    await expect(upgradeProjections(shop, [failing], silentLog)).rejects.toThrow('Crash');
    expect(await readTotals(shop)).toEqual({ ana: 1, ben: 2 });

    await upgradeProjections(shop, [secondVersion(shop)], silentLog);
    expect(await readTotals(shop)).toEqual({ ana: 10, ben: 20 });
  });

  it('keeps its lock timeout for as long as users wait for the swap', async () => {
    const query = shop.query.bind(shop);
    let settings;
    jest.spyOn(shop, 'query').mockImplementation(async (sql, values) => {
      if (sql === 'drop table shop.totals') settings = await query('show lock_timeout');
      return query(sql, values);
    });

    await rebuild(shop, totalsProjection(shop));
    expect(settings).toEqual([{ lock_timeout: '400ms' }]);
  });

  it('takes in an event that comes after its last round, just before the swap', async () => {
    const query = shop.query.bind(shop);
    jest.spyOn(shop, 'query').mockImplementation(async (sql, values) => {
      if (sql.startsWith('analyze')) await services.sell('ana', 3);
      return query(sql, values);
    });

    expect(await rebuild(shop, secondVersion(shop))).toBe(3);
    expect(await readTotals(shop)).toEqual({ ana: 40, ben: 20 });
  });

  it('leaves the old one in use if it fails in the middle of the swap', async () => {
    const query = shop.query.bind(shop);
    const crash = jest.spyOn(shop, 'query').mockImplementation(async (sql, values) => {
      if (sql.startsWith('insert into shop.projection_versions')) throw new Error('Crash');
      return query(sql, values);
    });
    const upgrade = () => upgradeProjections(shop, [secondVersion(shop)], silentLog);

    await expect(upgrade()).rejects.toThrow('Crash');
    expect(await readTotals(shop)).toEqual({ ana: 1, ben: 2 });
    crash.mockRestore();
    await upgrade();
    expect(await readTotals(shop)).toEqual({ ana: 10, ben: 20 });
  });

  it('stops when another process has taken its lease', async () => {
    const overtaken = secondVersion(shop, () =>
      shop.query("update shop.leases set holder = 'another'"),
    );
    await expect(rebuild(shop, overtaken)).rejects.toThrow('Another process has taken over');
    expect(await readTotals(shop)).toEqual({ ana: 1, ben: 2 });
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
      const sellOne = () => services.sell(`buyer ${sold++ % 50}`, 1);
      const rebuilds = [shop, billing].map((db) => () => rebuild(db, totalsProjection(db)));

      await Promise.all(
        [sellOne, sellOne, sellOne, () => services.deliver(), ...rebuilds].map(whileSelling),
      );
      await services.deliver();

      for (const db of [shop, billing]) {
        const sum = Object.values(await readTotals(db)).reduce((sum, total) => sum + total, 0);
        expect(sum).toBe(3 + sold);
      }
    },
  );
});
