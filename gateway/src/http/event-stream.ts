import { SECOND } from '@academy/platform';
import type { FastifyReply } from 'fastify';
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';

/** Proxies close a connection that is silent for long, and the app gives up on one. */
export const HEARTBEAT_MS = 15 * SECOND;
const MAX_UNSENT_BYTES = 64 * 1024;

/** Takes the reply over for server-sent events. */
export function beginEventStream(reply: FastifyReply): void {
  // The second header asks nginx not to buffer the stream.
  reply.hijack().headers({ 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' });
  reply.raw.writeHead(200, reply.getHeaders() as OutgoingHttpHeaders);
}

/** A reader that has stopped reading is cut off. */
export function writeToStream(stream: ServerResponse, text: string): void {
  if (stream.writableEnded) return;
  if (stream.writableLength > MAX_UNSENT_BYTES) stream.destroy();
  else stream.write(text);
}

export function sendEvent(stream: ServerResponse, data: object): void {
  writeToStream(stream, `data: ${JSON.stringify(data)}\n\n`);
}

export function sendHeartbeat(stream: ServerResponse): void {
  writeToStream(stream, ':\n\n');
}
