import { type Actor, CategoryInput, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Post, Query } from '@nestjs/common';
import { Audited, Authorize, Context } from '../routing';

/** @tag Admin: content */
@Controller('api/admin/categories')
export class AdminCategoriesController {
  constructor(private readonly services: ServiceClient) {}

  @Get()
  @Authorize('modules:read')
  list(@Context() context: RequestContext<Actor>) {
    return this.services.call('catalogue.list-categories', context, null);
  }

  @Post()
  @Authorize('modules:write')
  @Audited()
  add(@Body() body: CategoryInput, @Context() context: RequestContext<Actor>) {
    return this.services.call('catalogue.add-category', context, body);
  }

  /** The name is in the query, since one such as ".." cannot be part of a path. */
  @Delete()
  @Authorize('modules:write')
  @Audited()
  @HttpCode(204)
  async remove(@Query() query: CategoryInput, @Context() context: RequestContext<Actor>) {
    await this.services.call('catalogue.remove-category', context, query);
  }
}
