import { Settings } from '@academy/platform';
import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** The shape of a token that the academy made. */
export const TOKEN = /^[\w-]{43}$/;

export const readCookies = ({
  headers,
  server,
}: FastifyRequest): Partial<Record<string, string>> =>
  headers.cookie ? server.parseCookie(headers.cookie) : {};

interface Cookie extends Pick<CookieSerializeOptions, 'maxAge' | 'path'> {
  name: string;
  value: string;
}

/** A `maxAge` of 0 removes the cookie. */
export function writeCookie(
  reply: FastifyReply,
  settings: Settings,
  { name, value, ...options }: Cookie,
): void {
  const secure = settings.address.startsWith('https:') || reply.request.protocol === 'https';
  const attributes = { httpOnly: true, sameSite: 'lax', secure, path: '/', ...options } as const;
  reply.header('set-cookie', reply.server.serializeCookie(name, value, attributes));
}
