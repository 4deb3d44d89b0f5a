import { SIGN_IN_DAYS } from '@academy/contracts';
import { Settings } from '@academy/platform';
import type { CookieSerializeOptions } from '@fastify/cookie';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';

const PREFIX = 'academy_sign_in';
export const TOKEN = /^[\w-]{43}$/;
const MAX_TOKENS = 5;

export const cookiesOf = ({ headers, server }: FastifyRequest): Partial<Record<string, string>> =>
  headers.cookie ? server.parseCookie(headers.cookie) : {};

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
  /** Cookies ignore ports, so two academies on one machine would overwrite each other's. */
  readonly name: string;

  constructor(private readonly settings: Settings) {
    const { port } = new URL(settings.address);
    this.name = port ? `${PREFIX}_${port}` : PREFIX;
  }

  /** This port's token first. Another's may be this academy's too, from before a change of port. */
  tokens(request: FastifyRequest): string[] {
    const { [this.name]: own, ...others } = cookiesOf(request);
    const related = Object.keys(others).filter((name) => name.startsWith(PREFIX));
    return [own, ...related.map((name) => others[name])]
      .filter((token): token is string => TOKEN.test(token ?? ''))
      .slice(0, MAX_TOKENS);
  }

  set(reply: FastifyReply, token: string): void {
    writeCookie(reply, this.settings, [this.name, token], { maxAge: SIGN_IN_DAYS * 24 * 60 * 60 });
  }

  clear(reply: FastifyReply): void {
    writeCookie(reply, this.settings, [this.name, ''], { maxAge: 0 });
  }
}
