import {
  type Actor,
  MAX_MODULE_BODY_MEGABYTES,
  ModuleInput,
  ModuleOrder,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put } from '@nestjs/common';
import { ParseSlugPipe } from '../http/param.pipe';
import { Audited, Authorize, Context, JsonBody } from '../routing';
import { CourseService } from './course.service';

/** @tag Admin: content */
@Controller('api/admin')
export class AdminModulesController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: CourseService,
  ) {}

  @Get('modules')
  @Authorize('modules:read')
  list(@Context() context: RequestContext<Actor>) {
    return this.services.call('catalogue.list-modules', context, null);
  }

  @Post('modules')
  @Authorize('modules:write')
  @Audited()
  @JsonBody({ megabytes: MAX_MODULE_BODY_MEGABYTES, authorizeFirst: true })
  create(@Body() body: ModuleInput, @Context() context: RequestContext<Actor>) {
    return this.course.invalidateAfter(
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
    return this.course.invalidateAfter(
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
    await this.course.invalidateAfter(this.services.call('catalogue.order-modules', context, body));
  }

  @Delete('modules/:id')
  @Authorize('modules:write')
  @Audited()
  @HttpCode(204)
  async delete(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.course.invalidateAfter(
      this.services.call('catalogue.delete-module', context, { moduleId }),
    );
  }
}
