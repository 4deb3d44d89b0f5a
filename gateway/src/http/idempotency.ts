import { invalid, type Idempotency } from '@academy/contracts';
import { sha256 } from '@academy/platform';
import type { FastifyRequest } from 'fastify';
import { createHmac } from 'node:crypto';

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

/** `caller` keeps one person's keys apart from everyone else's. */
export function idempotencyOf(request: FastifyRequest, caller: string): Idempotency | undefined {
  if (!request.idempotencyKey) return undefined;

  const key = sha256(`${caller}\n${request.idempotencyKey}`);
  return (request.idempotency ??= {
    key,
    // A file is read after this is made, and before the first call.
    get fingerprint() {
      return createHmac('sha256', key).update(contentOf(request)).digest('base64url');
    },
  });
}

/** Visitors may have no cookie to tell them apart, so their keys hold for the same content only. */
export const visitorScope = (request: FastifyRequest, browserToken: string | null) =>
  `${browserToken ?? ''}\n${contentOf(request)}`;

const contentOf = ({ method, url, bodyHash = '' }: FastifyRequest) =>
  `${method} ${url} ${bodyHash}`;
