import {
  type Actor,
  InCourse,
  MAX_MODULE_BODY_MEGABYTES,
  ModuleInput,
  ModuleOrder,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put, Query } from '@nestjs/common';
import { ParseSlugPipe } from '../http/param.pipe';
import {
  Audited,
  Authorize,
  Context,
  JsonBody,
  listPermittedCourses,
  requirePermissionIn,
} from '../routing';
import { CatalogueService } from '../catalogue/catalogue.service';

/** @tag Admin: content */
@Controller('api/admin')
export class AdminModulesController {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
  ) {}

  @Get('modules')
  @Authorize('modules:read', 'per-course')
  list(@Query() query: InCourse, @Context() context: RequestContext<Actor>) {
    requirePermissionIn(query.courseId, context.actor, 'modules:read');
    return this.services.call('catalogue.list-modules', context, query);
  }

  @Post('modules')
  @Authorize('modules:write', 'per-course')
  @Audited()
  @JsonBody({ megabytes: MAX_MODULE_BODY_MEGABYTES, authorizeFirst: true })
  create(@Body() body: ModuleInput, @Context() context: RequestContext<Actor>) {
    const permitted = listPermittedCourses(context.actor, 'modules:write');
    return this.catalogue.invalidateAfter(
      this.services.call('catalogue.create-module', context, { input: body, permitted }),
    );
  }

  @Get('modules/:id')
  @Authorize('modules:read', 'per-course')
  async read(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Context() context: RequestContext<Actor>,
  ) {
    const module = await this.services.call('catalogue.read-module', context, { moduleId });
    requirePermissionIn(module.courseId, context.actor, 'modules:read');
    return module;
  }

  @Put('modules/:id')
  @Authorize('modules:write', 'per-course')
  @Audited()
  @JsonBody({ megabytes: MAX_MODULE_BODY_MEGABYTES, authorizeFirst: true })
  edit(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Body() changes: ModuleInput,
    @Context() context: RequestContext<Actor>,
  ) {
    const permitted = listPermittedCourses(context.actor, 'modules:write');
    return this.catalogue.invalidateAfter(
      this.services.call('catalogue.edit-module', context, { moduleId, changes, permitted }),
    );
  }

  /**
   * @summary Put the modules in order
   * @operationId adminModulesOrder
   */
  @Put('module-order')
  @Authorize('modules:write', 'per-course')
  @Audited()
  @JsonBody({ megabytes: 2 })
  @HttpCode(204)
  async reorder(@Body() body: ModuleOrder, @Context() context: RequestContext<Actor>) {
    const permitted = listPermittedCourses(context.actor, 'modules:write');
    await this.catalogue.invalidateAfter(
      this.services.call('catalogue.order-modules', context, { ...body, permitted }),
    );
  }

  @Delete('modules/:id')
  @Authorize('modules:write', 'per-course')
  @Audited()
  @HttpCode(204)
  async delete(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Context() context: RequestContext<Actor>,
  ) {
    const permitted = listPermittedCourses(context.actor, 'modules:write');
    await this.catalogue.invalidateAfter(
      this.services.call('catalogue.delete-module', context, { moduleId, permitted }),
    );
  }
}
