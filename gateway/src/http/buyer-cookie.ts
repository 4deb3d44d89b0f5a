import { normalizeEmail, type OwnershipProofs, type Account } from '@academy/contracts';
import { newToken, type Settings } from '@academy/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { readCookies, TOKEN, writeCookie } from './cookies';

// This cookie marks the orders that a browser placed without an account.
const NAME = 'academy_buyer';
const DAYS = 90;

export function readBrowserToken(request: FastifyRequest): string | null {
  // Most requests ask for it, and few browsers have it.
  if (!request.headers.cookie?.includes(NAME)) return null;
  const token = readCookies(request)[NAME] ?? '';
  return TOKEN.test(token) ? token : null;
}

/** Gives the browser a token, or a new lease on the one that it has. */
export function renewBrowserToken(reply: FastifyReply, settings: Settings): string {
  const token = readBrowserToken(reply.request) ?? newToken();
  writeCookie(reply, settings, { name: NAME, value: token, maxAge: DAYS * 24 * 60 * 60 });
  return token;
}

export function readProofs(
  { email, emailVerified }: Account,
  request: FastifyRequest,
): OwnershipProofs {
  return {
    email,
    browserToken: readBrowserToken(request),
    verifiedEmail: emailVerified ? normalizeEmail(email) : null,
  };
}
