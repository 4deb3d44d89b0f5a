import {
  type Actor,
  AdminRefund,
  type NamedOrderRecord,
  OrderFilter,
  Reassignment,
  type RequestContext,
  SalesFilter,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Param, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { AccountsService } from '../accounts/accounts.service';
import { CSV_PAGE_SIZE, sendCsv } from '../http/csv';
import { ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context, refuseOwnBenefit } from '../routing';
import { ORDER_COLUMNS } from './order-columns';

/** @tag Admin: selling */
@Controller('api/admin')
export class AdminOrdersController {
  constructor(
    private readonly services: ServiceClient,
    private readonly accounts: AccountsService,
  ) {}

  @Get('orders')
  @Authorize('orders:read')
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
  @Authorize('orders:export')
  @Audited()
  export(
    @Query() filter: OrderFilter,
    @Context() context: RequestContext<Actor>,
    @Res() reply: FastifyReply,
  ) {
    return sendCsv(reply, 'orders.csv', ORDER_COLUMNS, this.readPages(filter, context));
  }

  @Get('orders/:id')
  @Authorize('orders:read')
  read(@Param('id', ParseUuidPipe) orderId: string, @Context() context: RequestContext<Actor>) {
    return this.services.call('payments.read-order', context, { orderId });
  }

  /** @operationId adminOrdersRecord */
  @Get('orders/:id/record')
  @Authorize('orders:read')
  async getRecord(
    @Param('id', ParseUuidPipe) orderId: string,
    @Context() context: RequestContext<Actor>,
  ): Promise<NamedOrderRecord> {
    const record = await this.services.call('payments.order-record', context, { orderId });
    const ids = [record.order.buyerId, ...record.seats.map(({ holderId }) => holderId)];
    return { ...record, people: await this.accounts.listContacts(ids, context) };
  }

  @Post('orders/:id/refund')
  @Authorize('orders:refund')
  @Audited()
  @HttpCode(200)
  async refund(
    @Param('id', ParseUuidPipe) orderId: string,
    @Body() body: AdminRefund,
    @Context() context: RequestContext<Actor>,
  ) {
    const { buyerId } = await this.services.call('payments.read-order', context, { orderId });
    refuseOwnBenefit(context.actor, buyerId);
    return this.services.call('payments.refund', context, { ...body, orderId });
  }

  @Post('orders/:id/reassign')
  @Authorize('orders:write')
  @Audited()
  @HttpCode(200)
  async reassign(
    @Param('id', ParseUuidPipe) orderId: string,
    @Body() { email, userId }: Reassignment,
    @Context() context: RequestContext<Actor>,
  ) {
    const found = userId ? await this.accounts.findById(userId, context) : undefined;
    const account = found && { id: found.id, role: found.role, email: found.email };
    return this.services.call('payments.reassign', context, { orderId, email, account });
  }

  /**
   * A bundle counts in full for each of its courses.
   * @operationId adminOrdersRevenue
   */
  @Get('revenue')
  @Authorize('revenue:read')
  getRevenue(@Query() filter: SalesFilter, @Context() context: RequestContext<Actor>) {
    return this.services.call('payments.revenue', context, filter);
  }

  private async *readPages(filter: OrderFilter, context: RequestContext<Actor>) {
    for (let offset = 0; ; offset += CSV_PAGE_SIZE) {
      const input = { ...filter, limit: CSV_PAGE_SIZE, offset };
      const entries = await this.services.call('payments.accounting-entries', context, input);
      yield entries;
      if (entries.length < CSV_PAGE_SIZE) return;
    }
  }
}
