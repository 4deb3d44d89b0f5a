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
import { Audited, Authorize, Context, JsonBody } from '../routing';
import { CatalogueService } from '../catalogue/catalogue.service';

/** @tag Admin: content */
@Controller('api/admin')
export class AdminModulesController {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
  ) {}

  @Get('modules')
  @Authorize('modules:read')
  list(@Query() query: InCourse, @Context() context: RequestContext<Actor>) {
    return this.services.call('catalogue.list-modules', context, query);
  }

  @Post('modules')
  @Authorize('modules:write')
  @Audited()
  @JsonBody({ megabytes: MAX_MODULE_BODY_MEGABYTES, authorizeFirst: true })
  create(@Body() body: ModuleInput, @Context() context: RequestContext<Actor>) {
    return this.catalogue.invalidateAfter(
      this.services.call('catalogue.create-module', context, body),
    );
  }

  @Get('modules/:id')
  @Authorize('modules:read')
  read(@Param('id', ParseSlugPipe) moduleId: string, @Context() context: RequestContext<Actor>) {
    return this.services.call('catalogue.read-module', context, { moduleId });
  }

  @Put('modules/:id')
  @Authorize('modules:write')
  @Audited()
  @JsonBody({ megabytes: MAX_MODULE_BODY_MEGABYTES, authorizeFirst: true })
  edit(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Body() changes: ModuleInput,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.catalogue.invalidateAfter(
      this.services.call('catalogue.edit-module', context, { moduleId, changes }),
    );
  }

  /**
   * @summary Put the modules in order
   * @operationId adminModulesOrder
   */
  @Put('module-order')
  @Authorize('modules:write')
  @Audited()
  @JsonBody({ megabytes: 2 })
  @HttpCode(204)
  async reorder(@Body() body: ModuleOrder, @Context() context: RequestContext<Actor>) {
    await this.catalogue.invalidateAfter(
      this.services.call('catalogue.order-modules', context, body),
    );
  }

  @Delete('modules/:id')
  @Authorize('modules:write')
  @Audited()
  @HttpCode(204)
  async delete(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.catalogue.invalidateAfter(
      this.services.call('catalogue.delete-module', context, { moduleId }),
    );
  }
}
