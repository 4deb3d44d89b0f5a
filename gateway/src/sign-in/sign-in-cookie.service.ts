import { SIGN_IN_DAYS } from '@academy/contracts';
import { Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { readCookies, TOKEN, writeCookie } from '../http/cookies';

const PREFIX = 'academy_sign_in';
const MAX_TOKENS = 5;

@Injectable()
export class SignInCookieService {
  /** Cookies ignore ports, so two academies on one machine would overwrite each other's. */
  readonly name: string;

  constructor(private readonly settings: Settings) {
    const { port } = new URL(settings.address);
    this.name = port ? `${PREFIX}_${port}` : PREFIX;
  }

  /** This port's token first. Another's may be this academy's too, from before a change of port. */
  readTokens(request: FastifyRequest): string[] {
    const cookies = readCookies(request);
    const others = Object.keys(cookies).filter(
      (name) => name.startsWith(PREFIX) && name !== this.name,
    );
    return [this.name, ...others]
      .map((name) => cookies[name] ?? '')
      .filter((token) => TOKEN.test(token))
      .slice(0, MAX_TOKENS);
  }

  set(reply: FastifyReply, token: string): void {
    writeCookie(reply, this.settings, {
      name: this.name,
      value: token,
      maxAge: SIGN_IN_DAYS * 24 * 60 * 60,
    });
  }

  clear(reply: FastifyReply): void {
    writeCookie(reply, this.settings, { name: this.name, value: '', maxAge: 0 });
  }
}
