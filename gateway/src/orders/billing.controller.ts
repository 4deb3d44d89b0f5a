import {
  type Actor,
  type Billing,
  BillingDetails,
  type OwnershipProofs,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Param, Post, Put } from '@nestjs/common';
import { ParseUuidPipe } from '../http/param.pipe';
import { Authorize, Context, CurrentProofs, hasPermission } from '../routing';
import { MembershipsService } from '../teams/memberships.service';

/** @tag Selling */
@Controller('api')
export class BillingController {
  constructor(
    private readonly services: ServiceClient,
    private readonly memberships: MembershipsService,
  ) {}

  /** @operationId billingBilling */
  @Get('billing')
  @Authorize('signed-in')
  async read(
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ): Promise<Billing> {
    const { seats, ...billing } = await this.services.call('payments.billing', context, proofs);
    const memberships = seats.map((seat) => this.memberships.toView(seat, context));
    return { ...billing, memberships: await Promise.all(memberships) };
  }

  /** @operationId billingReceipt */
  @Get('orders/:id/receipt')
  @Authorize('signed-in')
  getReceipt(
    @Param('id', ParseUuidPipe) orderId: string,
    @Context() context: RequestContext<Actor>,
  ) {
    const mayReadAll = hasPermission(context.actor, 'orders:read');
    return this.services.call('payments.receipt', context, { orderId, mayReadAll });
  }

  /** @summary Change an order's billing details */
  @Put('orders/:id/billing')
  @Authorize('signed-in')
  change(
    @Param('id', ParseUuidPipe) orderId: string,
    @Body() body: BillingDetails,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.services.call('payments.change-billing', context, { ...body, orderId });
  }

  @Post('orders/:id/refund')
  @Authorize('signed-in')
  @HttpCode(200)
  refund(@Param('id', ParseUuidPipe) orderId: string, @Context() context: RequestContext<Actor>) {
    return this.services.call('payments.use-guarantee', context, { orderId });
  }
}
