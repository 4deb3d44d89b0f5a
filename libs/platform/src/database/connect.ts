import type pg from 'pg';
import type { Log } from '../log';
import type { Settings } from '../settings/settings';
import { openServer } from './server/open-server';

/** One pool for every service of a process, to PostgreSQL or to the embedded database. */
export interface Connections {
  pool: pg.Pool;
  close(): Promise<void>;
}

export async function connect(settings: Settings, log: Log): Promise<Connections> {
  if (settings.DATABASE_URL) return connectToServer(settings.DATABASE_URL, settings, log);

  const { openEmbedded } = await import('./embedded/open-embedded');
  return openEmbedded(settings.DATA_DIR, log);
}

/** For a long read. The embedded database may be in use, and is then read from a copy. */
export async function connectToRead(settings: Settings, log: Log): Promise<Connections> {
  if (settings.DATABASE_URL) return connectToServer(settings.DATABASE_URL, settings, log);

  const { openForReading } = await import('./embedded/open-for-reading');
  return openForReading(settings.DATA_DIR, log);
}

/** For a look that changes nothing. Merely opening the embedded database writes, so it is copied. */
export async function connectToInspect(settings: Settings, log: Log): Promise<Connections> {
  if (settings.DATABASE_URL) return connectToServer(settings.DATABASE_URL, settings, log);

  const { openCopy } = await import('./embedded/open-copy');
  return openCopy(settings.DATA_DIR);
}

async function connectToServer(url: string, settings: Settings, log: Log): Promise<Connections> {
  const pool = await openServer(url, settings, log);
  return { pool, close: () => pool.end() };
}

/** Fails if the database cannot be reached. */
export const pingDatabase = ({ pool }: Connections) => pool.query('select 1').then(() => true);
