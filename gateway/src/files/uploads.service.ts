import type { Actor, RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { type Chunks, splitIntoPieces, withoutIdempotency } from './pieces';
import { withoutCancellation } from './without-cancellation';

@Injectable()
export class UploadsService {
  constructor(private readonly services: ServiceClient) {}

  /** Hands a file to `catalogue`, and returns the id by which a later call can use it. */
  async create(
    context: RequestContext<Actor>,
    file: Chunks,
    uploadId: string = randomUUID(),
  ): Promise<string> {
    try {
      await this.append(context, file, { uploadId, position: 0 });
      return uploadId;
    } catch (error) {
      await this.discard(context, uploadId);
      throw error;
    }
  }

  /** Takes the next bytes only when the last have been stored, so a file's size costs no memory. */
  async append(
    context: RequestContext<Actor>,
    file: Chunks,
    { uploadId, position }: { uploadId: string; position: number },
  ): Promise<void> {
    for await (const piece of splitIntoPieces(file)) {
      const base64 = piece.toString('base64');
      await this.services.call('catalogue.upload-piece', withoutIdempotency(context), {
        uploadId,
        position,
        base64,
      });
      position += piece.length;
    }
  }

  /** It never fails: what `catalogue` cannot be told to drop now, it drops by itself later. */
  async discard(context: RequestContext<Actor>, uploadId: string) {
    await this.services
      .stream(
        'catalogue.discard-upload',
        withoutIdempotency(context),
        { uploadId },
        withoutCancellation(),
      )
      .catch(() => undefined);
  }
}
