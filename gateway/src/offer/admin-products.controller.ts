import {
  type Actor,
  CourseFilter,
  ProductChange,
  ProductInput,
  type RequestContext,
} from '@academy/contracts';
import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put, Query } from '@nestjs/common';
import { ParseSlugPipe } from '../http/param.pipe';
import { Audited, Authorize, Context } from '../routing';
import { AdminProductsService } from './admin-products.service';

/** @tag Admin: selling */
@Controller('api/admin/products')
export class AdminProductsController {
  constructor(private readonly products: AdminProductsService) {}

  @Get()
  @Authorize('offer:read')
  async list(@Query() { courseId }: CourseFilter, @Context() context: RequestContext<Actor>) {
    const products = await this.products.list(context);
    return products.filter(({ courseIds }) => !courseId || courseIds.includes(courseId));
  }

  @Post()
  @Authorize('offer:write')
  @Audited()
  create(@Body() body: ProductInput, @Context() context: RequestContext<Actor>) {
    return this.products.create(body, context);
  }

  @Get(':id')
  @Authorize('offer:read')
  read(@Param('id', ParseSlugPipe) productId: string, @Context() context: RequestContext<Actor>) {
    return this.products.getById(productId, context);
  }

  @Put(':id')
  @Authorize('offer:write')
  @Audited()
  edit(
    @Param('id', ParseSlugPipe) productId: string,
    @Body() changes: ProductChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.products.edit(productId, changes, context);
  }

  /**
   * Its orders name it, so it is kept, and `onSale` puts it back.
   * @summary Take a product off sale
   */
  @Delete(':id')
  @Authorize('offer:write')
  @Audited()
  @HttpCode(204)
  async takeOffSale(
    @Param('id', ParseSlugPipe) productId: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.products.edit(productId, { onSale: false }, context);
  }
}
