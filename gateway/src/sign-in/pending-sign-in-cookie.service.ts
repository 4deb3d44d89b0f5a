import { SECOND_STEP_MINUTES } from '@academy/contracts';
import { Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { readCookies, TOKEN, writeCookie } from '../http/cookies';

const COOKIE = { name: 'academy_second_step', path: '/api/auth' };

/** The cookie that shows that a browser has passed the first step of signing in. */
@Injectable()
export class PendingSignInCookieService {
  constructor(private readonly settings: Settings) {}

  /** Empty if it has none. */
  readToken(request: FastifyRequest): string {
    const token = readCookies(request)[COOKIE.name] ?? '';
    return TOKEN.test(token) ? token : '';
  }

  set(reply: FastifyReply, token: string): void {
    writeCookie(reply, this.settings, {
      ...COOKIE,
      value: token,
      maxAge: SECOND_STEP_MINUTES * 60,
    });
  }

  clear(reply: FastifyReply): void {
    if (!this.readToken(reply.request)) return;
    writeCookie(reply, this.settings, { ...COOKIE, value: '', maxAge: 0 });
  }
}
