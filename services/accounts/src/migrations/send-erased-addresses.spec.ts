import { PrivateMessages } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { testDatabase } from '@academy/testing';
import { accounts } from '../index';
import { sendErasedAddresses } from './1798800000002-send-erased-addresses';

let connections;

beforeAll(async () => {
  connections = await testDatabase();
});
afterAll(() => connections.close());

it('turns the erased addresses that wait at an upgrade into private messages, oldest first', async () => {
  const migrations = accounts.migrations.slice(0, accounts.migrations.indexOf(sendErasedAddresses));
  const before = await Database.open(connections.pool, { ...accounts, migrations });
  await before.query(
    `insert into accounts.parting_addresses (user_id, email, verified, erased_at) values
       (gen_random_uuid(), 'ben@example.com', false, '2027-03-02T10:00Z'),
       (gen_random_uuid(), 'ana@example.com', true, '2027-03-01T09:30:00.250Z')`,
  );

  const db = await Database.open(connections.pool, accounts);
  const received = await new PrivateMessages(db).receive('accounts.erased-address');

  expect(received.map((data) => ({ ...data, erasedAt: new Date(data.erasedAt) }))).toEqual([
    { email: 'ana@example.com', verified: true, erasedAt: new Date('2027-03-01T09:30:00.250Z') },
    { email: 'ben@example.com', verified: false, erasedAt: new Date('2027-03-02T10:00Z') },
  ]);
  expect(await db.hasTable('accounts.parting_addresses')).toBe(false);
});
