import { connect, Log, readSettings, type Connections } from '@academy/platform';
import { memoryDatabase } from './memory-database';
import { scratchDatabase } from './scratch-database';

export const silentLog = Log.create(readSettings({ LOG_LEVEL: 'silent' }));

/** An empty database: embedded, or on PostgreSQL when `TEST_DATABASE_URL` is set. */
export async function testDatabase(): Promise<Connections> {
  if (!process.env.TEST_DATABASE_URL) return memoryDatabase();

  const scratch = await scratchDatabase();
  const connections = await connect(readSettings(scratch.env), silentLog);
  return {
    pool: connections.pool,
    async close() {
      await connections.close();
      await scratch.drop();
    },
  };
}
