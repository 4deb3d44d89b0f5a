import { type Actor, ModuleInput, ModuleOrder, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Post, Put } from '@nestjs/common';
import { Course } from './course.service';
import { SlugParam } from '../http/input';
import { Context } from '../routing/context.decorator';

/** @tag content */
@Controller('api/admin')
export class AdminModulesController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: Course,
  ) {}

  @Get('modules')
  list(@Context() context: RequestContext<Actor>) {
    return this.services.call('catalogue.list-modules', context, null);
  }

  @Post('modules')
  create(@Body() body: ModuleInput, @Context() context: RequestContext<Actor>) {
    return this.course.copy.changedBy(this.services.call('catalogue.create-module', context, body));
  }

  @Get('modules/:id')
  read(@SlugParam('id') moduleId: string, @Context() context: RequestContext<Actor>) {
    return this.services.call('catalogue.read-module', context, { moduleId });
  }

  @Put('modules/:id')
  edit(
    @SlugParam('id') moduleId: string,
    @Body() changes: ModuleInput,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.course.copy.changedBy(
      this.services.call('catalogue.edit-module', context, { moduleId, changes }),
    );
  }

  /** @summary Put the modules in order */
  @Put('module-order')
  @HttpCode(204)
  async order(@Body() body: ModuleOrder, @Context() context: RequestContext<Actor>) {
    await this.course.copy.changedBy(this.services.call('catalogue.order-modules', context, body));
  }

  @Delete('modules/:id')
  @HttpCode(204)
  async delete(@SlugParam('id') moduleId: string, @Context() context: RequestContext<Actor>) {
    await this.course.copy.changedBy(
      this.services.call('catalogue.delete-module', context, { moduleId }),
    );
  }
}
