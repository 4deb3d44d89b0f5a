import type { Streaming } from '@academy/contracts';
import type { FastifyReply } from 'fastify';
import { beginEventStream, HEARTBEAT_MS, sendEvent, sendHeartbeat } from '../http/event-stream';

type Ask = (streaming: Streaming<object>) => Promise<object | undefined>;

/** Sends an answer whole, or as it is written if the client accepts that. Hanging up stops it. */
export async function streamAnswer(reply: FastifyReply, ask: Ask): Promise<void> {
  const { raw, request } = reply;
  const hangUp = new AbortController();
  raw.once('close', () => {
    hangUp.abort();
  });
  if (raw.destroyed) hangUp.abort();

  if (!request.headers.accept?.toLowerCase().includes('text/event-stream')) {
    await reply.send(await ask({ emit: () => undefined, stopped: hangUp.signal }));
    return;
  }

  // The stream begins with its first part, so that a refusal before it is an ordinary error.
  const emit = (part: object) => {
    if (!raw.headersSent) beginEventStream(reply);
    sendEvent(raw, part);
  };
  const heartbeat = setInterval(() => {
    if (raw.headersSent) sendHeartbeat(raw);
  }, HEARTBEAT_MS);

  try {
    const answer = await ask({ emit, stopped: hangUp.signal });
    if (answer) emit({ type: 'done', ...answer });
  } catch (error) {
    // Once it has begun, ending without `done` is the only way to say so.
    if (!raw.headersSent) throw error;
  } finally {
    clearInterval(heartbeat);
  }
  raw.end();
}
