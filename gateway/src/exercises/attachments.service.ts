import type { Actor, Attachment, FilePiece, RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';
import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { type Chunks, splitIntoPieces, withoutIdempotency } from '../files/pieces';

/** Passes learners' files to and from `progress` piece by piece, so that none is held whole. */
@Injectable()
export class AttachmentsService {
  constructor(private readonly services: ServiceClient) {}

  async upload(name: string, file: Chunks, context: RequestContext<Actor>): Promise<Attachment> {
    const fileId = randomUUID();
    let position = 0;
    for await (const piece of splitIntoPieces(file)) {
      await this.services.call('progress.add-file-piece', withoutIdempotency(context), {
        fileId,
        position,
        base64: piece.toString('base64'),
      });
      position += piece.length;
    }
    // Only its last part, as some browsers send a whole path.
    return {
      id: fileId,
      name: name.replace(/^.*[/\\]/, '').replace(/\p{Cf}/gu, ''),
      size: position,
    };
  }

  /** Always as a download, so that no browser takes a learner's file for one of our pages. */
  async send(reply: FastifyReply, read: (position: number) => Promise<FilePiece>): Promise<void> {
    const first = await read(0);

    async function* pieces() {
      for (let position = 0; position < first.size;) {
        const bytes = Buffer.from((position === 0 ? first : await read(position)).base64, 'base64');
        yield bytes;
        position += bytes.length;
      }
    }
    reply
      .type('application/octet-stream')
      .header('content-length', first.size)
      .header('content-disposition', contentDisposition(first.name));
    await reply.send(Readable.from(pieces()));
  }
}
