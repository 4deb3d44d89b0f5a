import {
  type Actor,
  EmailAddress,
  type Order,
  OrderFilter,
  type RequestContext,
  type UnclaimedOrder,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context, hasPermission } from '../routing';

const toUnclaimedOrder = ({ id, email, productName, paidAt }: Order): UnclaimedOrder => ({
  id,
  email,
  productName,
  paidAt,
});

/**
 * Helping a visitor who has paid, and lost the mail. It shows no amounts, as support uses it too.
 * @tag Admin: selling
 */
@Controller('api/admin')
export class AdminClaimLinksController {
  constructor(private readonly services: ServiceClient) {}

  /** @summary List the orders of an address that nobody has claimed */
  @Get('unclaimed-orders')
  @Authorize('orders:resend')
  async list(
    @Query() { email }: EmailAddress,
    @Context() context: RequestContext<Actor>,
  ): Promise<UnclaimedOrder[]> {
    const filter = Object.assign(new OrderFilter(), { email, unclaimed: 'true' as const });
    const { orders } = await this.services.call('payments.list-orders', context, filter);
    return orders.map(toUnclaimedOrder);
  }

  /**
   * Answers with the whole order only to someone who may read orders.
   * @summary Mail a new link to claim an order
   * @operationId adminOrdersResend
   */
  @Post('orders/:id/resend')
  @Authorize('orders:resend')
  @Audited()
  @HttpCode(200)
  async resend(
    @Param('id', ParseUuidPipe) orderId: string,
    @Context() context: RequestContext<Actor>,
  ): Promise<Order | UnclaimedOrder> {
    const order = await this.services.call('payments.resend-claim', context, { orderId });
    return hasPermission(context.actor, 'orders:read') ? order : toUnclaimedOrder(order);
  }
}
