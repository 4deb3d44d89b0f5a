import { type Actor, PIECE_BYTES, type RequestContext } from '@academy/contracts';
import type { ServiceClient } from '@academy/platform';
import { randomUUID } from 'node:crypto';
import { toTheEnd } from '../transfers/import-report';

type Chunks = AsyncIterable<Buffer>;

/** Hands a file to `catalogue`. The call that says what to do with it names the id that this returns. */
export async function sendPieces(
  services: ServiceClient,
  context: RequestContext<Actor>,
  file: Chunks,
): Promise<string> {
  const uploadId = randomUUID();
  try {
    await addPieces(services, context, file, { uploadId, position: 0 });
    return uploadId;
  } catch (error) {
    await discardPieces(services, context, uploadId);
    throw error;
  }
}

/** Takes the next bytes only when the last have been stored, so a file's size costs no memory. */
export async function addPieces(
  services: ServiceClient,
  context: RequestContext<Actor>,
  file: Chunks,
  { uploadId, position }: { uploadId: string; position: number },
): Promise<void> {
  for await (const piece of inPieces(file)) {
    const base64 = piece.toString('base64');
    await services.call('catalogue.upload-piece', sender(context), { uploadId, position, base64 });
    position += piece.length;
  }
}

/** It never fails: what `catalogue` cannot be told to drop now, it drops by itself later. */
export async function discardPieces(
  services: ServiceClient,
  context: RequestContext<Actor>,
  uploadId: string,
) {
  await services
    .stream('catalogue.discard-upload', sender(context), { uploadId }, toTheEnd())
    .catch(() => undefined);
}

/** A repeated request sends the file again, under another id. */
const sender = (context: RequestContext<Actor>) => ({ ...context, idempotency: undefined });

/** Each piece is overwritten by the next. */
async function* inPieces(chunks: Chunks): AsyncGenerator<Buffer> {
  const piece = Buffer.alloc(PIECE_BYTES);
  let filled = 0;
  for await (const chunk of chunks) {
    for (let taken = 0; taken < chunk.length;) {
      const copied = chunk.copy(piece, filled, taken);
      taken += copied;
      filled = (filled + copied) % PIECE_BYTES;
      if (filled === 0) yield piece;
    }
  }
  if (filled > 0) yield piece.subarray(0, filled);
}
