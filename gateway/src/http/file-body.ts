import { invalid, Refusal } from '@academy/contracts';
import type { FastifyRequest } from 'fastify';
import { createHash } from 'node:crypto';
import { extendBodyDeadline } from './body-deadline';

export const MEGABYTE = 1024 * 1024;

/** The body of a `@FileBody` route, as it arrives. A handler may lower the declared limit. */
export async function* streamFileBody(
  request: FastifyRequest,
  megabytes = getDeclaredLimit(request),
) {
  const { raw, headers } = request;
  const limit = megabytes * MEGABYTE;
  const tooLarge = () => refusedBody(413, 'too_large', `Must be at most ${megabytes} MB`);
  if (Number(headers['content-length']) > limit) throw tooLarge();

  const hash = request.idempotencyKey ? createHash('sha256') : undefined;
  let size = 0;
  try {
    // Destroying the request would close the connection before the refusal is sent.
    for await (const chunk of raw.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > limit) break;
      hash?.update(chunk);
      extendBodyDeadline(raw);
      yield chunk;
    }
  } catch {
    throw invalid({ body: 'Did not arrive whole' });
  } finally {
    raw.resume();
  }

  if (size > limit) throw tooLarge();
  if (size === 0) throw invalid({ body: 'Must not be empty' });
  request.bodyHash = hash?.digest('base64url');
}

export async function readFileBody(request: FastifyRequest): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of streamFileBody(request)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

function getDeclaredLimit({ routeOptions }: FastifyRequest): number {
  const body = routeOptions.config.declared?.body;
  if (body?.kind !== 'file') throw new Error(`${routeOptions.url} does not declare @FileBody`);
  return body.megabytes;
}

export const refusedBody = (statusCode: number, code: string, problem: string) =>
  new Refusal(statusCode, code, `body: ${problem}`, { body: problem });
