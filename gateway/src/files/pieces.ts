import { type Actor, PIECE_BYTES, type RequestContext } from '@academy/contracts';

export type Chunks = AsyncIterable<Buffer>;

/** A repeated request sends the file again, under another id. */
export const withoutIdempotency = (context: RequestContext<Actor>) => ({
  ...context,
  idempotency: undefined,
});

/** Each piece is overwritten by the next. */
export async function* splitIntoPieces(chunks: Chunks): AsyncGenerator<Buffer> {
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
