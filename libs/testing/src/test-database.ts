import { connect, Log, readSettings, type Connections } from '@academy/platform';
import { dataFolder } from './data-folder';
import { scratchDatabase } from './scratch-database';
import { removeFolder } from './temporary-folder';

export const silentLog = Log.create(readSettings({ LOG_LEVEL: 'silent' }));

/** An empty database: embedded, or on PostgreSQL when `TEST_DATABASE_URL` is set. */
export async function testDatabase(): Promise<Connections> {
  const folder = await dataFolder();
  const scratch = await scratchDatabase();
  const connections = await connect(readSettings({ DATA_DIR: folder, ...scratch.env }), silentLog);

  return {
    pool: connections.pool,
    async close() {
      await connections.close();
      await scratch.drop();
      removeFolder(folder);
    },
  };
}
