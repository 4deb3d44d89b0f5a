import { type Actor, type RequestContext, StudyPlanChange } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Param, Patch, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { ParseUuidPipe } from '../http/param.pipe';
import { Authorize, Context, FormBody } from '../routing';

/** @tag Auth */
@Controller('api')
export class StudyPlanController {
  constructor(private readonly services: ServiceClient) {}

  @Get('study-plan')
  @Authorize('signed-in')
  read(@Context() context: RequestContext<Actor>) {
    return this.services.call('accounts.study-plan', context, null);
  }

  @Patch('study-plan')
  @Authorize('signed-in')
  change(@Body() body: StudyPlanChange, @Context() context: RequestContext<Actor>) {
    return this.services.call('accounts.change-study-plan', context, body);
  }

  /**
   * A mail program without one-click opens the address instead. So do link scanners, so it only asks.
   * @summary Open the page for unsubscribing
   */
  @Get('reminders/unsubscribe/:token')
  @Authorize('public')
  openUnsubscribePage(@Param('token', ParseUuidPipe) token: string, @Res() reply: FastifyReply) {
    reply.redirect(`/unsubscribe?token=${token}`, 302);
  }

  /** @summary Unsubscribe from reminders */
  @Post('reminders/unsubscribe/:token')
  @Authorize('public')
  // Mail programs post a form, whose content says nothing.
  @FormBody()
  @HttpCode(204)
  async unsubscribe(
    @Param('token', ParseUuidPipe) token: string,
    @Context() context: RequestContext,
  ) {
    await this.services.call('accounts.unsubscribe', context, { token });
  }
}
