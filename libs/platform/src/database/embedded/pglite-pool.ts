import type { PGlite } from '@electric-sql/pglite';
import { Duplex } from 'node:stream';
import pg from 'pg';
import { markOwnSession } from '../session';

const TERMINATE = 'X'.charCodeAt(0);
type Done = (error?: Error) => void;

/** A socket as `pg` expects one, whose other end is an in-process PGlite. */
class PGliteSocket extends Duplex {
  constructor(private readonly db: PGlite) {
    super();
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  setNoDelay = () => this;
  setKeepAlive = () => this;
  ref = () => this;
  unref = () => this;

  override _read(): void {
    // Replies are pushed as they are made.
  }

  override _writev(chunks: { chunk: Buffer }[], done: Done): void {
    const request = Buffer.concat(chunks.map(({ chunk }) => chunk));
    if (request[0] === TERMINATE) {
      this.push(null);
      done();
      return;
    }

    this.db
      .runExclusive(() => this.respondTo(request))
      .then((reply) => {
        // PGlite never waits for I/O, so without this a run of queries would starve the sockets.
        setImmediate(() => {
          if (reply.length > 0) this.push(reply);
          done();
        });
      }, done);
  }

  /** Not by `execProtocolRaw`, which keeps a parsed copy of every answer for ever. */
  private async respondTo(request: Buffer): Promise<Buffer> {
    const pieces: Buffer[] = [];
    await this.db.execProtocolRawStream(request, {
      // That step is for a browser's storage. On a disk, PostgreSQL itself syncs each commit.
      syncToFs: false,
      // The copy is made before PGlite can reuse its buffer.
      onRawData: (bytes) => pieces.push(Buffer.from(bytes)),
    });
    return Buffer.concat(pieces);
  }
}

/** PGlite has one session. A pool of one makes transactions queue for it, and never overlap. */
export function pglitePool(db: PGlite): pg.Pool {
  const pool = new pg.Pool({
    max: 1,
    idleTimeoutMillis: 0,
    connectionTimeoutMillis: 10_000,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    stream: () => new PGliteSocket(db),
    // A client that replaces a lost one inherits its session.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool does await it
    onConnect: (client) => client.query('rollback; deallocate all'),
  });
  // A database that has given up fails its query. With no listener it would also end the process.
  pool.on('error', () => undefined);
  pool.on('connect', markOwnSession);
  return pool.on('connect', (client) => client.on('error', () => undefined));
}
