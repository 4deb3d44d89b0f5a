import { type Actor, Paging, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Delete, Get, HttpCode, Param, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context } from '../routing';

/**
 * @tag Admin: selling
 * @operationPrefix orderProblems
 */
@Controller('api/admin')
export class AdminOrderProblemsController {
  constructor(private readonly services: ServiceClient) {}

  /** @summary List the orders that need a person */
  @Get('order-problems')
  @Authorize('orders:read')
  async list(
    @Query() paging: Paging,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const { problems, total } = await this.services.call('payments.list-problems', context, paging);
    reply.header('x-total-count', total);
    return problems;
  }

  /** @summary Mark an order's problems as resolved */
  @Delete('orders/:id/problems')
  @Authorize('orders:write')
  @Audited()
  @HttpCode(204)
  async resolve(
    @Param('id', ParseUuidPipe) orderId: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('payments.resolve-problems', context, { orderId });
  }
}
