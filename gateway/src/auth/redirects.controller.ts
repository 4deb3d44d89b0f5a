import { Controller, Get, Query, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { localPath } from '../http/local-path';
import { Public } from '../routing/context.decorator';
import { SignIns } from '../sign-in/sign-in.service';

/** The two addresses that a browser goes to, rather than calls. */
@Controller('api')
export class RedirectsController {
  constructor(private readonly signIns: SignIns) {}

  /** @summary Go to the sign-in page, then back to returnTo */
  @Public()
  @Get('login')
  async login(
    @Query('returnTo') asked: unknown,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ) {
    const returnTo = localPath(asked ?? cameFrom(request)) ?? '/';
    const signedIn = await this.signIns.identify(request);
    reply.redirect(signedIn ? returnTo : `/sign-in?returnTo=${encodeURIComponent(returnTo)}`, 302);
  }

  /** @summary Sign out */
  @Public()
  @Get('logout')
  async logout(@Req() request: FastifyRequest, @Res() reply: FastifyReply) {
    // A link on another site must not be able to sign a learner out.
    if (request.headers['sec-fetch-site'] !== 'cross-site') await this.signIns.end(request, reply);
    reply.redirect('/', 302);
  }
}

function cameFrom({ headers: { referer = '' }, host }: FastifyRequest): string | undefined {
  const page = URL.canParse(referer) ? new URL(referer) : undefined;
  return page?.host === host ? page.pathname + page.search : undefined;
}
