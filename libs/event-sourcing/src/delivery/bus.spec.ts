import { Database, Metrics, readSettings } from '@academy/platform';
import { eventually, sampleEvent, silentLog, testDatabase } from '@academy/testing';
import { randomUUID } from 'node:crypto';
import { createEventLog, Inbox, InProcessBus, KafkaBus } from '..';

// The contract of both buses: it runs on Kafka when TEST_KAFKA_BROKERS is set.

const KAFKA_BROKERS = process.env.TEST_KAFKA_BROKERS;
const SOLD = 'academy.shop.sold.v1';
const SHIPPED = 'academy.shop.shipped.v1';
let connections, bus, ledger, courier;

async function subscriber(name, types) {
  const db = await Database.open(connections.pool, {
    name,
    migrations: [createEventLog],
  });
  const inbox = new Inbox(db, new Set(types), () => undefined);
  bus.subscribe(inbox);
  return async (key) =>
    (await inbox.waiting(1000))
      .map(({ event }) => event)
      .filter((event) => event.partitionkey === key);
}

beforeAll(async () => {
  connections = await testDatabase();
  const settings = readSettings({}).copyWith({
    KAFKA_BROKERS,
    CLUSTER_NAME: `test-${randomUUID()}`,
  });
  bus = KAFKA_BROKERS
    ? new KafkaBus({ settings, log: silentLog, metrics: new Metrics() })
    : new InProcessBus();
  ledger = await subscriber('ledger', [SOLD]);
  courier = await subscriber('courier', [SOLD, SHIPPED]);
});
afterAll(async () => {
  await bus.close?.();
  await connections.close();
});

it('gives each subscriber the types that it asked for, unchanged', async () => {
  const events = [sampleEvent(SHIPPED, 'ana'), sampleEvent(SOLD, 'ana', { name: '王小明 🎓' })];
  await bus.publish(events);
  await eventually(async () => expect(await courier('ana')).toEqual(events));
  await eventually(async () => expect(await ledger('ana')).toEqual([events[1]]));
});

it("keeps each key's order, and stores a repeated event once", async () => {
  const keys = ['ben', 'cai', 'dee', 'eli'];
  const events = Array.from({ length: 200 }, (_, index) =>
    sampleEvent(SOLD, keys[index % 4], { index }),
  );
  await bus.publish(events.slice(0, 120));
  await bus.publish(events.slice(40));

  for (const key of keys) {
    await eventually(async () =>
      expect(await ledger(key)).toEqual(events.filter((event) => event.partitionkey === key)),
    );
  }
});

it('carries events as large as the largest module', async () => {
  const events = ['a', 'b'].map((letter) =>
    sampleEvent(SOLD, 'fay', { text: letter.repeat(5_000_000) }),
  );
  await bus.publish(events);
  await eventually(async () =>
    expect((await ledger('fay')).map(({ data }) => data.text.length)).toEqual([
      5_000_000, 5_000_000,
    ]),
  );
});
