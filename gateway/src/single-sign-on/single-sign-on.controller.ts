import { Controller, Get, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { localPath } from '../http/local-path';
import { Authorize } from '../routing';
import { SingleSignOnService } from './single-sign-on.service';

const STATE = /^[\w-]{1,100}$/;

@Controller('api/auth/sso')
export class SingleSignOnController {
  constructor(private readonly singleSignOn: SingleSignOnService) {}

  /** @summary Go to the OpenID provider */
  @Get()
  @Authorize('public')
  async begin(
    @Query('returnTo') returnTo: unknown,
    @Query('timeZone') timeZone: unknown,
    @Res() reply: FastifyReply,
  ) {
    await this.singleSignOn.begin(reply, localPath(returnTo) ?? '/', timeZone);
  }

  /** @summary Return from the OpenID provider */
  @Get('callback')
  @Authorize('public')
  async finish(@Query('state') state: unknown, @Res() reply: FastifyReply) {
    await this.singleSignOn.finish(
      reply,
      typeof state === 'string' && STATE.test(state) ? state : '',
    );
  }
}
