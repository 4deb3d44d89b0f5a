import {
  type Actor,
  AdminRefund,
  invalid,
  type NamedOrderRecord,
  OrderFilter,
  Reassignment,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { UuidParam } from '../http/input';
import { Context } from '../routing/context.decorator';
import { CSV_PAGE, sendCsv } from '../http/csv';
import { findAccount } from '../accounts/accounts.service';
import { ORDER_COLUMNS } from './order-columns';

/** @tag selling */
@Controller('api/admin')
export class AdminOrdersController {
  constructor(private readonly services: ServiceClient) {}

  @Get('orders')
  async list(
    @Query() filter: OrderFilter,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const { orders, total } = await this.services.call('payments.list-orders', context, filter);
    reply.header('x-total-count', total);
    return orders;
  }

  @Get('orders.csv')
  export(
    @Query() filter: OrderFilter,
    @Context() context: RequestContext<Actor>,
    @Res() reply: FastifyReply,
  ) {
    return sendCsv(reply, 'orders.csv', ORDER_COLUMNS, this.entries(filter, context));
  }

  @Get('orders/:id')
  read(@UuidParam('id') orderId: string, @Context() context: RequestContext<Actor>) {
    return this.services.call('payments.read-order', context, { orderId });
  }

  @Get('orders/:id/record')
  async record(
    @UuidParam('id') orderId: string,
    @Context() context: RequestContext<Actor>,
  ): Promise<NamedOrderRecord> {
    const record = await this.services.call('payments.order-record', context, { orderId });
    const ids = [record.order.buyerId, ...record.seats.map(({ holderId }) => holderId)];
    const accounts = await this.services.call('accounts.read', context, {
      userIds: ids.filter((id) => id !== null),
    });
    return {
      ...record,
      people: accounts.map(({ id, firstName, lastName, email }) => ({
        id,
        firstName,
        lastName,
        email,
      })),
    };
  }

  @Post('orders/:id/refund')
  @HttpCode(200)
  refund(
    @UuidParam('id') orderId: string,
    @Body() body: AdminRefund,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.services.call('payments.refund', context, { ...body, orderId });
  }

  /** @summary Mail a new link to claim an order */
  @Post('orders/:id/resend')
  @HttpCode(200)
  resend(@UuidParam('id') orderId: string, @Context() context: RequestContext<Actor>) {
    return this.services.call('payments.resend-claim', context, { orderId });
  }

  @Post('orders/:id/reassign')
  @HttpCode(200)
  async reassign(
    @UuidParam('id') orderId: string,
    @Body() body: Reassignment,
    @Context() context: RequestContext<Actor>,
  ) {
    const account = body.userId
      ? await findAccount(this.services, body.userId, context)
      : undefined;
    const email = account?.email ?? body.email;
    if (!email || (account && body.email)) throw invalid({ email: 'Give either this or userId' });

    const buyer = account && { id: account.id, role: account.role };
    return this.services.call('payments.reassign', context, { orderId, email, buyer });
  }

  @Get('revenue')
  revenue(@Context() context: RequestContext<Actor>) {
    return this.services.call('payments.revenue', context, null);
  }

  private async *entries(filter: OrderFilter, context: RequestContext<Actor>) {
    for (let offset = 0; ; offset += CSV_PAGE) {
      const input = { ...filter, limit: CSV_PAGE, offset };
      const entries = await this.services.call('payments.book-entries', context, input);
      yield entries;
      if (entries.length < CSV_PAGE) return;
    }
  }
}
