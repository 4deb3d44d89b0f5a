import { normalEmail, type Proofs, type User } from '@academy/contracts';
import { newToken, type Settings } from '@academy/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { cookiesOf, TOKEN, writeCookie } from '../sign-in/sign-in-cookie.service';

// This cookie marks the orders that a browser placed without an account.
const NAME = 'academy_buyer';
const DAYS = 90;

export function browserTokenOf(request: FastifyRequest): string | null {
  const token = cookiesOf(request)[NAME] ?? '';
  return TOKEN.test(token) ? token : null;
}

/** Gives the browser a token, or a new lease on the one that it has. */
export function markBrowser(reply: FastifyReply, settings: Settings): string {
  const token = browserTokenOf(reply.request) ?? newToken();
  writeCookie(reply, settings, [NAME, token], { maxAge: DAYS * 24 * 60 * 60 });
  return token;
}

export const proofsOf = ({ email, emailVerified }: User, request: FastifyRequest): Proofs => ({
  browserToken: browserTokenOf(request),
  email,
  verifiedEmail: emailVerified ? normalEmail(email) : null,
});
