import { type Actor, CouponInput, invalid, Paging, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Param, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { ParseCouponCodePipe } from '../http/param.pipe';
import { AdminProductsService } from '../offer/admin-products.service';
import { Audited, Authorize, Context } from '../routing';

/** @tag Admin: selling */
@Controller('api/admin/coupons')
export class AdminCouponsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly products: AdminProductsService,
  ) {}

  @Get()
  @Authorize('coupons:read')
  async list(
    @Query() paging: Paging,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const { coupons, total } = await this.services.call('payments.list-coupons', context, paging);
    reply.header('x-total-count', total);
    return coupons;
  }

  @Post()
  @Authorize('coupons:write')
  @Audited()
  async create(@Body() body: CouponInput, @Context() context: RequestContext<Actor>) {
    if (body.productId && !(await this.products.findById(body.productId, context))) {
      throw invalid({ productId: 'Is not a product' });
    }
    return this.services.call('payments.create-coupon', context, body);
  }

  @Delete(':code')
  @Authorize('coupons:write')
  @Audited()
  @HttpCode(204)
  async withdraw(
    @Param('code', ParseCouponCodePipe) code: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('payments.withdraw-coupon', context, { code });
  }
}
