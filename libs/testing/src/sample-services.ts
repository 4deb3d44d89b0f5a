import type { DomainEvent, EventType, RecordedEvent } from '@academy/contracts';
import {
  Consumer,
  createEventLog,
  createPrivateMessages,
  createProjectionVersions,
  EventStore,
  Inbox,
  InProcessBus,
  Relay,
  type Decider,
  type Projection,
  type Reaction,
} from '@academy/event-sourcing';
import { Clock, Database, migration, type Connections } from '@academy/platform';
import { silentLog, testDatabase } from './test-database';

interface Sale {
  amount: number;
  total: number;
}

/** No contract declares it, so the two handlers below must say what its data is. */
export const SOLD = 'academy.shop.sold.v1' as EventType;
const saleIn = (event: RecordedEvent) => event.data as Sale;

export const context = { actor: null, requestId: 'request-1' };

export const salesDecider: Decider<number, number, DomainEvent<string, Sale>> = {
  initial: 0,
  decide: (amount, total) => [{ type: SOLD, data: { amount, total: total + amount } }],
  evolve: (_, { data }) => data.total,
};

export const salesStream = (buyer: string) => ({
  name: `sales-${buyer}`,
  decider: salesDecider,
  owner: buyer,
});

export const totalsProjection = (db: Database): Projection => ({
  name: 'totals',
  version: 1,
  tables: [`${db.schema}.totals`],
  on: {
    [SOLD]: (event: RecordedEvent) =>
      db.query(
        `insert into ${db.schema}.totals as old values ($1, $2)
         on conflict (buyer) do update set total = old.total + $2`,
        [event.partitionkey, saleIn(event).amount],
      ),
  },
});

export async function readTotals(db: Database): Promise<Record<string, number>> {
  const rows = await db.query<{ buyer: string; total: number }>(
    `select buyer, total from ${db.schema}.totals`,
  );
  return Object.fromEntries(rows.map(({ buyer, total }) => [buyer, total]));
}

const createTables = migration(
  'CreateTables1800000000000',
  (schema) => `
    create table ${schema}.totals (buyer text primary key, total integer check (total < 1000));
    create table ${schema}.receipts (id serial, buyer text, total integer)`,
);

const MIGRATIONS = [
  createEventLog,
  createProjectionVersions(['totals']),
  createPrivateMessages,
  createTables,
];

/** Many times quicker than migrating again for each test. */
const emptySchemaSql = (schema: string) => `
  delete from ${schema}.events;
  delete from ${schema}.outbox;
  delete from ${schema}.inbox;
  delete from ${schema}.leases;
  delete from ${schema}.subscriptions;
  delete from ${schema}.private_messages;
  delete from ${schema}.totals;
  delete from ${schema}.receipts;
  delete from ${schema}.projection_versions;
  insert into ${schema}.projection_versions values ('totals', 1);`;

const doNothing = () => undefined;

/**
 * Two services for the toolkit's tests. `shop` sells, and `billing` keeps a copy of each buyer's
 * total and writes a receipt for each sale.
 */
export class SampleServices {
  /** Runs after each receipt is written. A test throws here to make the reaction fail. */
  afterReceipt: (sale: Sale) => void = doNothing;

  readonly receiptReaction: Reaction = {
    types: [SOLD],
    react: async (events) => {
      for (const event of events) {
        await this.billing.query('insert into billing.receipts (buyer, total) values ($1, $2)', [
          event.partitionkey,
          saleIn(event).total,
        ]);
        this.afterReceipt(saleIn(event));
      }
    },
  };

  readonly store = new EventStore(
    this.shop,
    new Clock(),
    { projections: [totalsProjection(this.shop)] },
    doNothing,
  );
  readonly bus = new InProcessBus();
  readonly relay = new Relay(this.shop, this.bus);
  readonly inbox = new Inbox(this.billing, new Set([SOLD]), doNothing);
  consumer = this.createConsumer();

  private constructor(
    private readonly connections: Connections,
    readonly shop: Database,
    readonly billing: Database,
  ) {
    this.bus.subscribe(this.inbox);
  }

  static async open(): Promise<SampleServices> {
    const connections = await testDatabase();
    const open = (name: string) =>
      Database.open(connections.pool, { name, migrations: MIGRATIONS });
    return new SampleServices(connections, await open('shop'), await open('billing'));
  }

  async reset(): Promise<void> {
    await this.connections.pool.query(emptySchemaSql('shop') + emptySchemaSql('billing'));
    this.afterReceipt = doNothing;
    this.consumer = this.createConsumer();
  }

  close(): Promise<void> {
    return this.connections.close();
  }

  sell(buyer: string, amount: number) {
    return this.store.execute(salesStream(buyer), amount, context);
  }

  async deliver(): Promise<void> {
    while (await this.relay.step());
    while (await this.consumer.step());
  }

  /** Each is the buyer and their total after that sale, as in `ana 4`. */
  async readReceipts(): Promise<string[]> {
    const rows = await this.billing.query<{ buyer: string; total: number }>(
      'select buyer, total from billing.receipts order by id',
    );
    return rows.map(({ buyer, total }) => `${buyer} ${total}`);
  }

  private createConsumer(): Consumer {
    const handlers = {
      projections: [totalsProjection(this.billing)],
      reactions: [this.receiptReaction],
    };
    return new Consumer(this.billing, this.inbox, handlers, silentLog, [0, 0]);
  }
}
