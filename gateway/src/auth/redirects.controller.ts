import { Controller, Get, Query, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { localPath } from '../http/local-path';
import { Authorize } from '../routing';
import { SignInService } from '../sign-in/sign-in.service';

/** The two addresses that a browser goes to, rather than calls. */
@Controller('api')
export class RedirectsController {
  constructor(private readonly signIns: SignInService) {}

  /** @summary Go to the sign-in page, then back to returnTo */
  @Get('login')
  @Authorize('public')
  async login(
    @Query('returnTo') requested: unknown,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ) {
    const returnTo = localPath(requested ?? readRefererPath(request)) ?? '/';
    const signedIn = await this.signIns.authenticate(request);
    reply.redirect(signedIn ? returnTo : `/sign-in?returnTo=${encodeURIComponent(returnTo)}`, 302);
  }

  /** @summary Sign out */
  @Get('logout')
  @Authorize('public')
  async logout(@Req() request: FastifyRequest, @Res() reply: FastifyReply) {
    // A link on another site must not be able to sign a learner out.
    if (request.headers['sec-fetch-site'] !== 'cross-site')
      await this.signIns.signOut(request, reply);
    reply.redirect('/', 302);
  }
}

function readRefererPath({ headers: { referer = '' }, host }: FastifyRequest): string | undefined {
  const page = URL.canParse(referer) ? new URL(referer) : undefined;
  return page?.host === host ? page.pathname + page.search : undefined;
}
