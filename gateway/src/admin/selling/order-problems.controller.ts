import { Paging, type Caller } from '@academy/contracts';
import { Services } from '@academy/platform';
import { Controller, Delete, Get, HttpCode, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { UuidParam } from '../../http/input';
import { From } from '../../sign-in/decorators';

@Controller('api/admin')
export class OrderProblemsController {
  constructor(private readonly services: Services) {}

  /** @summary List the orders that need a person */
  @Get('order-problems')
  async list(
    @Query() paging: Paging,
    @From() from: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const { problems, total } = await this.services.call('payments.list-problems', from, paging);
    reply.header('x-total-count', total);
    return problems;
  }

  /** @summary Mark an order's problems as resolved */
  @Delete('orders/:id/problems')
  @HttpCode(204)
  async resolve(@UuidParam('id') orderId: string, @From() from: Caller) {
    await this.services.call('payments.resolve-problems', from, { orderId });
  }
}
