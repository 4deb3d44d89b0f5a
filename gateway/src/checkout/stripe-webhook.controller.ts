import type { RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Headers, HttpCode, Post, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Authorize, Context, RawBody } from '../routing';

/** @tag Selling */
@Controller('api/stripe')
export class StripeWebhookController {
  constructor(private readonly services: ServiceClient) {}

  /**
   * @takes An event from Stripe, with the very bytes that it signed.
   * @summary Take Stripe's event
   * @operationId webhookTake
   */
  @Post('webhook')
  @Authorize('public')
  @RawBody({ megabytes: 2 })
  @HttpCode(200)
  async receive(
    @Req() request: FastifyRequest<{ Body?: Buffer }>,
    @Context() context: RequestContext,
    @Headers('stripe-signature') signature = '',
  ) {
    const body = request.body?.toString('base64') ?? '';
    await this.services.call('payments.receive-webhook', context, { body, signature });
    return { received: true };
  }
}
