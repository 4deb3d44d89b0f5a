import type { RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Headers, HttpCode, Post, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { VisitorContext, Public } from '../routing/context.decorator';

/** @tag selling */
@Controller('api/stripe')
export class WebhookController {
  constructor(private readonly services: ServiceClient) {}

  /**
   * @takes An event from Stripe, with the very bytes that it signed.
   * @summary Take Stripe's event
   */
  @Public()
  @Post('webhook')
  @HttpCode(200)
  async take(
    @Req() request: FastifyRequest<{ Body?: Buffer }>,
    @VisitorContext() context: RequestContext,
    @Headers('stripe-signature') signature = '',
  ) {
    const body = request.body?.toString('base64') ?? '';
    await this.services.call('payments.take-webhook', context, { body, signature });
    return { received: true };
  }
}
