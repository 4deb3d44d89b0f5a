import { type Actor, CategoryInput, InCourse, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Post, Query } from '@nestjs/common';
import { Audited, Authorize, Context, requirePermissionIn } from '../routing';

/** @tag Admin: content */
@Controller('api/admin/categories')
export class AdminCategoriesController {
  constructor(private readonly services: ServiceClient) {}

  @Get()
  @Authorize('modules:read', 'per-course')
  list(@Query() query: InCourse, @Context() context: RequestContext<Actor>) {
    requirePermissionIn(query.courseId, context.actor, 'modules:read');
    return this.services.call('catalogue.list-categories', context, query);
  }

  @Post()
  @Authorize('modules:write', 'per-course')
  @Audited()
  add(@Body() body: CategoryInput, @Context() context: RequestContext<Actor>) {
    requirePermissionIn(body.courseId, context.actor, 'modules:write');
    return this.services.call('catalogue.add-category', context, body);
  }

  /** The name is in the query, since one such as ".." cannot be part of a path. */
  @Delete()
  @Authorize('modules:write', 'per-course')
  @Audited()
  @HttpCode(204)
  async remove(@Query() query: CategoryInput, @Context() context: RequestContext<Actor>) {
    requirePermissionIn(query.courseId, context.actor, 'modules:write');
    await this.services.call('catalogue.remove-category', context, query);
  }
}
