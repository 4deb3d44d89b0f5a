import { type Actor, type RequestContext, StudyPlanChange } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Patch, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { UuidParam } from '../http/input';
import { Context, VisitorContext, Public } from '../routing/context.decorator';

/** @tag auth */
@Controller('api')
export class StudyPlanController {
  constructor(private readonly services: ServiceClient) {}

  @Get('study-plan')
  read(@Context() context: RequestContext<Actor>) {
    return this.services.call('accounts.study-plan', context, null);
  }

  @Patch('study-plan')
  change(@Body() body: StudyPlanChange, @Context() context: RequestContext<Actor>) {
    return this.services.call('accounts.change-study-plan', context, body);
  }

  /**
   * A mail program without one-click opens the address instead. So do link scanners, so it only asks.
   * @summary Open the page for unsubscribing
   */
  @Public()
  @Get('reminders/unsubscribe/:token')
  openUnsubscribePage(@UuidParam('token') token: string, @Res() reply: FastifyReply) {
    reply.redirect(`/unsubscribe?token=${token}`, 302);
  }

  /** @summary Unsubscribe from reminders */
  @Public()
  @Post('reminders/unsubscribe/:token')
  @HttpCode(204)
  async unsubscribe(@UuidParam('token') token: string, @VisitorContext() context: RequestContext) {
    await this.services.call('accounts.unsubscribe', context, { token });
  }
}
