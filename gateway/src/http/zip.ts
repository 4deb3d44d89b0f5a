import { makeZip } from 'client-zip';
import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';
import { Readable } from 'node:stream';

export interface ZippedFile {
  name: string;
  input: string | AsyncIterable<Buffer>;
}

/** So that the same files give the same bytes. */
const lastModified = new Date(2000, 0, 1);

/** Asks for each file only when the reader is ready for it, so the archive's size costs no memory. */
export function zipStream(files: AsyncIterator<ZippedFile, void>): Readable {
  // Only `next`: client-zip ends a cancelled download with `throw`, and leaves that unhandled.
  const dated: AsyncIterator<ZippedFile & { lastModified: Date }> = {
    async next() {
      const step = await files.next();
      return step.done ? step : { value: { ...step.value, lastModified } };
    },
  };
  return Readable.fromWeb(makeZip({ [Symbol.asyncIterator]: () => dated }));
}

/** A failure on the way cuts the connection, so that a part is never taken for the whole. */
export async function sendZip(
  reply: FastifyReply,
  fileName: string,
  files: AsyncIterator<ZippedFile, void>,
): Promise<void> {
  reply
    .type('application/zip')
    .header('content-disposition', contentDisposition(fileName))
    .header('x-accel-buffering', 'no');
  await reply.send(reply.request.method === 'HEAD' ? Readable.from([]) : zipStream(files));
}
