import { SIGN_IN_DAYS } from '@academy/contracts';
import { Settings } from '@academy/platform';
import type { CookieSerializeOptions } from '@fastify/cookie';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';

const NAME = 'academy_sign_in';

export function readCookie(request: FastifyRequest, name: string): string | undefined {
  const header = request.headers.cookie;
  return header ? request.server.parseCookie(header)[name] : undefined;
}

/** A `maxAge` of 0 removes the cookie. */
export function writeCookie(
  reply: FastifyReply,
  settings: Settings,
  [name, value]: [string, string],
  options: Pick<CookieSerializeOptions, 'maxAge' | 'path'>,
): void {
  const secure = settings.address.startsWith('https:') || reply.request.protocol === 'https';
  const attributes = { httpOnly: true, sameSite: 'lax', secure, path: '/', ...options } as const;
  reply.header('set-cookie', reply.server.serializeCookie(name, value, attributes));
}

@Injectable()
export class SignInCookie {
  constructor(private readonly settings: Settings) {}

  read(request: FastifyRequest): string | undefined {
    const token = readCookie(request, NAME);
    return token && /^[\w-]{43}$/.test(token) ? token : undefined;
  }

  set(reply: FastifyReply, token: string): void {
    writeCookie(reply, this.settings, [NAME, token], { maxAge: SIGN_IN_DAYS * 24 * 60 * 60 });
  }

  clear(reply: FastifyReply): void {
    writeCookie(reply, this.settings, [NAME, ''], { maxAge: 0 });
  }
}
