import { type Idempotency, invalid, type RequestContext } from '@academy/contracts';
import { sha256 } from '@academy/platform';
import type { FastifyRequest } from 'fastify';
import { createHmac } from 'node:crypto';
import { readBrowserToken } from './buyer-cookie';

declare module 'fastify' {
  interface FastifyRequest {
    /** The `Idempotency-Key` header of a write. */
    idempotencyKey?: string;
    bodyHash?: string;
    idempotency?: Idempotency;
  }
}

const KEY = /^[ -~]{1,255}$/;

export function readIdempotencyKey(request: FastifyRequest): void {
  const key = request.headers['idempotency-key'];
  if (key === undefined) return;
  if (typeof key !== 'string' || !KEY.test(key)) {
    throw invalid({ 'Idempotency-Key': 'Must be 1 to 255 ASCII characters' });
  }
  request.idempotencyKey = key;
}

/** Whoever reads a body reports it here, so that a key cannot stand for two different requests. */
export function hashBody(request: FastifyRequest, bytes: Buffer): void {
  if (request.idempotencyKey) request.bodyHash = sha256(bytes);
}

/** Each actor's keys are kept apart from everyone else's. */
export function readIdempotency(
  request: FastifyRequest,
  actor: RequestContext['actor'],
): Idempotency | undefined {
  if (!request.idempotencyKey) return undefined;

  const key = sha256(`${actor?.id ?? anonymousScope(request)}\n${request.idempotencyKey}`);
  request.idempotency ??= {
    key,
    // A file is read after this is made, and before the first call.
    get fingerprint() {
      return createHmac('sha256', key).update(describeContent(request)).digest('base64url');
    },
  };
  return request.idempotency;
}

/** Visitors may have no cookie to tell them apart, so their keys hold for the same content only. */
const anonymousScope = (request: FastifyRequest) =>
  `${readBrowserToken(request) ?? ''}\n${describeContent(request)}`;

const describeContent = ({ method, url, bodyHash = '' }: FastifyRequest) =>
  `${method} ${url} ${bodyHash}`;
