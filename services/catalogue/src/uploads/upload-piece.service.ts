import { PIECE_BYTES, Refusal, type InputOf } from '@academy/contracts';
import { Clock, Database, HOUR, JobQueue, MINUTE } from '@academy/platform';
import { Injectable } from '@nestjs/common';

const gone = () =>
  new Refusal(404, 'upload_gone', 'The file is no longer here, or not all of it. Send it again.');

/**
 * The pieces of a file that is on its way. They wait in a table, since each may come to another
 * replica. All but the last have `PIECE_BYTES`.
 */
@Injectable()
export class Pieces {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    jobs: JobQueue,
  ) {
    jobs.every(5 * MINUTE, 'drop-abandoned-uploads', () => this.dropAbandoned());
  }

  /** A piece may be sent again, if its sender never heard that it had arrived. */
  async add({ uploadId, position, base64 }: InputOf<'catalogue.upload-piece'>): Promise<void> {
    await this.db.query(
      `insert into catalogue.upload_pieces (upload_id, position, bytes, received_at)
       values ($1, $2, $3, $4) on conflict (upload_id, position)
       do update set bytes = excluded.bytes, received_at = excluded.received_at`,
      [uploadId, position, Buffer.from(base64, 'base64'), this.clock.now()],
    );
  }

  /** The file, to be read in any order. It counts as abandoned an hour after the last read. */
  async open(uploadId: string) {
    const [found] = await this.db.query<{ size: number | null; end: number | null }>(
      `select sum(octet_length(bytes))::float8 as size,
         max(position + octet_length(bytes))::float8 as end
       from catalogue.upload_pieces where upload_id = $1`,
      [uploadId],
    );
    const size = found?.size;
    if (!size || size !== found.end) throw gone();

    let touchedAt = -Infinity;
    const read = async (start: number, length: number) => {
      if (this.clock.now().getTime() - touchedAt > MINUTE) touchedAt = await this.touch(uploadId);
      return this.read(uploadId, start, Math.min(size, start + length));
    };
    return { size, read };
  }

  /** A few at a time, so that no query holds the database for a whole archive. */
  async discard(uploadId: string): Promise<void> {
    const dropSome = `delete from catalogue.upload_pieces where upload_id = $1 and position in (
        select position from catalogue.upload_pieces where upload_id = $1 order by position limit 16
      ) returning position`;
    while ((await this.db.query(dropSome, [uploadId])).length > 0);
  }

  private async read(uploadId: string, start: number, end: number): Promise<Buffer> {
    const whole = Buffer.alloc(Math.max(0, end - start));
    for (let at = start; at < end;) {
      const offset = at % PIECE_BYTES;
      const [piece] = await this.db.query<{ bytes: Buffer }>(
        `select substring(bytes from $3::int + 1 for $4::int) as bytes
         from catalogue.upload_pieces where upload_id = $1 and position = $2`,
        [uploadId, at - offset, offset, Math.min(PIECE_BYTES, end - at)],
      );
      if (!piece?.bytes.length) throw gone();
      at += piece.bytes.copy(whole, at - start);
    }
    return whole;
  }

  private async touch(uploadId: string): Promise<number> {
    const now = this.clock.now();
    await this.db.query(
      'update catalogue.upload_pieces set received_at = $2 where upload_id = $1 and position = 0',
      [uploadId, now],
    );
    return now.getTime();
  }

  private async dropAbandoned(): Promise<void> {
    const abandoned = await this.db.query<{ id: string }>(
      `select upload_id as id from catalogue.upload_pieces
       group by upload_id having max(received_at) < $1`,
      [this.clock.after(-HOUR)],
    );
    for (const { id } of abandoned) await this.discard(id);
  }
}
