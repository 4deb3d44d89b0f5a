import {
  type Actor,
  type Attachment,
  type FilePiece,
  type InputOf,
  invalid,
  notFound,
  type RequestContext,
  unauthorized,
} from '@academy/contracts';
import { Clock, Database, HOUR, JobQueue } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { TombstoneRepository } from '../tombstones/tombstone.repository';
import { WorkFileRepository } from './work-file.repository';

/** The files that learners attach. Each is kept for as long as work or a submission has it. */
@Injectable()
export class WorkFileService {
  /** For an upload that never ended. */
  private readonly cleanUpJob = this.jobs.define({
    kind: 'delete-unused-work-file',
    run: ({ learnerId, fileId }: { learnerId: string; fileId: string }) =>
      this.deleteIfUnused(learnerId, fileId),
  });

  constructor(
    private readonly db: Database,
    private readonly jobs: JobQueue,
    private readonly repository: WorkFileRepository,
    private readonly tombstones: TombstoneRepository,
    private readonly clock: Clock,
  ) {}

  addPiece(
    { fileId, position, base64 }: InputOf<'progress.add-file-piece'>,
    context: RequestContext<Actor>,
  ): Promise<void> {
    const learnerId = context.actor.id;
    return this.db.transaction(async () => {
      await this.db.lock(learnerId);
      if (await this.tombstones.isErased(learnerId)) throw unauthorized();
      await this.repository.addPiece(learnerId, fileId, position, Buffer.from(base64, 'base64'));
      if (position === 0) {
        await this.cleanUpJob.schedule({ learnerId, fileId }, context, this.clock.after(HOUR));
      }
    });
  }

  async requireWhole(learnerId: string, { id, size }: Attachment): Promise<void> {
    if ((await this.repository.getSize(learnerId, id)) !== size) {
      throw invalid({ body: 'Did not arrive whole' });
    }
  }

  async readOwnPiece(learnerId: string, fileId: string, position: number): Promise<FilePiece> {
    return this.readPiece(await this.repository.findAttachment(learnerId, fileId), position);
  }

  async readPiece(attachment: Attachment | null | undefined, position: number): Promise<FilePiece> {
    const bytes = attachment && (await this.repository.findPiece(attachment.id, position));
    if (!attachment || !bytes) throw notFound('File');
    return { ...attachment, base64: bytes.toString('base64') };
  }

  deleteIfUnused(learnerId: string, fileId: string): Promise<void> {
    return this.db.transaction(async () => {
      await this.db.lock(learnerId);
      if (await this.repository.findAttachment(learnerId, fileId)) return;
      await this.repository.delete(learnerId, fileId);
    });
  }
}
