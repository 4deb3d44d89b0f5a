import type { Attachment } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

const ATTACHMENTS_OF_LEARNER = `
  select attachment from progress.work where learner_id = $1
  union all select attachment from progress.submissions where learner_id = $1`;

/** The bytes of attachments, in the pieces in which they travel. */
@Injectable()
export class WorkFileRepository {
  constructor(private readonly db: Database) {}

  async addPiece(
    learnerId: string,
    fileId: string,
    position: number,
    bytes: Buffer,
  ): Promise<void> {
    await this.db.query(
      `insert into progress.work_files (learner_id, file_id, position, bytes)
       values ($1, $2, $3, $4) on conflict do nothing`,
      [learnerId, fileId, position, bytes],
    );
  }

  async findPiece(fileId: string, position: number): Promise<Buffer | undefined> {
    const [piece] = await this.db.query<{ bytes: Uint8Array }>(
      'select bytes from progress.work_files where file_id = $1 and position = $2',
      [fileId, position],
    );
    return piece && Buffer.from(piece.bytes);
  }

  async getSize(learnerId: string, fileId: string): Promise<number> {
    const [file] = await this.db.query<{ size: number }>(
      `select coalesce(sum(length(bytes)), 0)::int as size from progress.work_files
       where learner_id = $1 and file_id = $2`,
      [learnerId, fileId],
    );
    return file?.size ?? 0;
  }

  /** If it is attached to any of the learner's work, or to what they have handed in. */
  async findAttachment(learnerId: string, fileId: string): Promise<Attachment | undefined> {
    const [row] = await this.db.query<{ attachment: Attachment }>(
      `select attachment from (${ATTACHMENTS_OF_LEARNER}) own where attachment ->> 'id' = $2`,
      [learnerId, fileId],
    );
    return row?.attachment;
  }

  async delete(learnerId: string, fileId: string): Promise<void> {
    await this.db.query('delete from progress.work_files where learner_id = $1 and file_id = $2', [
      learnerId,
      fileId,
    ]);
  }

  async deleteByLearner(learnerId: string): Promise<void> {
    await this.db.query('delete from progress.work_files where learner_id = $1', [learnerId]);
  }
}
