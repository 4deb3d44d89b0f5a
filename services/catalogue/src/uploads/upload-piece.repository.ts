import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

interface UploadExtent {
  /** How many bytes have arrived. */
  size: number | null;
  /** Where the last piece ends. It is more than `size` if a piece is missing. */
  end: number | null;
}

@Injectable()
export class UploadPieceRepository {
  constructor(private readonly db: Database) {}

  async save(uploadId: string, position: number, bytes: Buffer, receivedAt: Date): Promise<void> {
    await this.db.query(
      `insert into catalogue.upload_pieces (upload_id, position, bytes, received_at)
       values ($1, $2, $3, $4) on conflict (upload_id, position)
       do update set bytes = excluded.bytes, received_at = excluded.received_at`,
      [uploadId, position, bytes, receivedAt],
    );
  }

  async findExtent(uploadId: string): Promise<UploadExtent | undefined> {
    const [extent] = await this.db.query<UploadExtent>(
      `select sum(octet_length(bytes))::float8 as size,
         max(position + octet_length(bytes))::float8 as end
       from catalogue.upload_pieces where upload_id = $1`,
      [uploadId],
    );
    return extent;
  }

  /** A part of the piece that starts at `position`. */
  async findBytes(
    uploadId: string,
    position: number,
    { offset, length }: { offset: number; length: number },
  ): Promise<Buffer | undefined> {
    const [piece] = await this.db.query<{ bytes: Buffer }>(
      `select substring(bytes from $3::int + 1 for $4::int) as bytes
       from catalogue.upload_pieces where upload_id = $1 and position = $2`,
      [uploadId, position, offset, length],
    );
    return piece?.bytes;
  }

  /** The ids of the uploads that nobody has added to or read since then. */
  async listIdleSince(time: Date): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>(
      `select upload_id as id from catalogue.upload_pieces
       group by upload_id having max(received_at) < $1`,
      [time],
    );
    return rows.map(({ id }) => id);
  }

  async touch(uploadId: string, time: Date): Promise<void> {
    await this.db.query(
      'update catalogue.upload_pieces set received_at = $2 where upload_id = $1 and position = 0',
      [uploadId, time],
    );
  }

  /** A few at a time, so that no query holds the database for a whole archive. */
  async deleteByUpload(uploadId: string): Promise<void> {
    let deleted: unknown[];
    do {
      deleted = await this.db.query(
        `delete from catalogue.upload_pieces where upload_id = $1 and position in (
           select position from catalogue.upload_pieces where upload_id = $1
           order by position limit 16
         ) returning position`,
        [uploadId],
      );
    } while (deleted.length > 0);
  }
}
