import { PIECE_BYTES, type Caller } from '@academy/contracts';
import type { Services } from '@academy/platform';
import { randomUUID } from 'node:crypto';

/** Hands a file to `catalogue`. The call that says what to do with it names the id that this returns. */
export async function sendPieces(services: Services, from: Caller, bytes: Buffer): Promise<string> {
  const uploadId = randomUUID();
  // A repeated request sends the file again, under another id.
  const sender = { ...from, idempotency: undefined };
  for (let position = 0; position < bytes.length; position += PIECE_BYTES) {
    const base64 = bytes.toString('base64', position, position + PIECE_BYTES);
    await services.call('catalogue.upload-piece', sender, { uploadId, position, base64 });
  }
  return uploadId;
}
