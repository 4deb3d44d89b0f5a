import { Database } from '@academy/platform';
import { testDatabase } from '@academy/testing';
import { SERVICES } from './services';

let connections;

beforeAll(async () => {
  connections = await testDatabase();
});
afterAll(() => connections.close());

it.each(SERVICES)(
  "$name's migrations make the tables that its entities describe",
  async (service) => {
    const { source } = await Database.open(connections.pool, service);
    const { upQueries } = await source.driver.createSchemaBuilder().log();
    expect(upQueries.map(({ query }) => query)).toEqual([]);
  },
);
