import { type Actor, type Billing, BillingDetails, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post, Put } from '@nestjs/common';
import { UuidParam } from '../http/input';
import { Context, type Asker } from '../routing/context.decorator';
import { membershipOf } from '../teams/memberships.service';

/** @tag selling */
@Controller('api')
export class BillingController {
  constructor(private readonly services: ServiceClient) {}

  @Get('billing')
  async billing(@Context() context: Asker): Promise<Billing> {
    const { seats, ...billing } = await this.services.call(
      'payments.billing',
      context,
      context.proofs(),
    );
    const memberships = seats.map((seat) => membershipOf(this.services, seat, context));
    return { ...billing, memberships: await Promise.all(memberships) };
  }

  @Get('orders/:id/receipt')
  receipt(@UuidParam('id') orderId: string, @Context() context: RequestContext<Actor>) {
    return this.services.call('payments.receipt', context, { orderId });
  }

  /** @summary Change an order's billing details */
  @Put('orders/:id/billing')
  change(
    @UuidParam('id') orderId: string,
    @Body() body: BillingDetails,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.services.call('payments.change-billing', context, { ...body, orderId });
  }

  @Post('orders/:id/refund')
  @HttpCode(200)
  refund(@UuidParam('id') orderId: string, @Context() context: RequestContext<Actor>) {
    return this.services.call('payments.use-guarantee', context, { orderId });
  }
}
