import {
  type Actor,
  CaseStudyChange,
  CaseStudyInput,
  type RequestContext,
  TemplateChange,
  TemplateEdit,
  ToolChange,
  ToolInput,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put } from '@nestjs/common';
import { ParseSlugPipe } from '../http/param.pipe';
import { Audited, Authorize, Context, JsonBody } from '../routing';
import { ResourcesService } from './resources.service';

/**
 * A `PUT` takes the whole item, and answers with it as it was saved. A `POST` also makes its id.
 * @tag Admin: content
 */
@Controller('api/admin')
export class AdminResourcesController {
  constructor(
    private readonly services: ServiceClient,
    private readonly resources: ResourcesService,
  ) {}

  @Get('resources')
  @Authorize('resources:read')
  list(@Context() context: RequestContext<Actor>) {
    return this.services.call('catalogue.editable-resources', context, null);
  }

  @Post('tools')
  @Authorize('resources:write')
  @Audited()
  createTool(@Body() value: ToolInput, @Context() context: RequestContext<Actor>) {
    return this.resources.create({ kind: 'tool', value }, context);
  }

  @Put('tools/:id')
  @Authorize('resources:write')
  @Audited()
  saveTool(
    @Param('id', ParseSlugPipe) id: string,
    @Body() { version, ...value }: ToolChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.resources.save({ kind: 'tool', id, value, version }, context);
  }

  @Delete('tools/:id')
  @Authorize('resources:write')
  @Audited()
  @HttpCode(204)
  deleteTool(@Param('id', ParseSlugPipe) id: string, @Context() context: RequestContext<Actor>) {
    return this.resources.delete({ kind: 'tool', id }, context);
  }

  @Post('case-studies')
  @Authorize('resources:write')
  @Audited()
  @JsonBody({ megabytes: 2 })
  createCaseStudy(@Body() value: CaseStudyInput, @Context() context: RequestContext<Actor>) {
    return this.resources.create({ kind: 'case-study', value }, context);
  }

  @Put('case-studies/:id')
  @Authorize('resources:write')
  @Audited()
  @JsonBody({ megabytes: 2 })
  saveCaseStudy(
    @Param('id', ParseSlugPipe) id: string,
    @Body() { version, ...value }: CaseStudyChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.resources.save({ kind: 'case-study', id, value, version }, context);
  }

  @Delete('case-studies/:id')
  @Authorize('resources:write')
  @Audited()
  @HttpCode(204)
  deleteCaseStudy(
    @Param('id', ParseSlugPipe) id: string,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.resources.delete({ kind: 'case-study', id }, context);
  }

  @Post('templates')
  @Authorize('resources:write')
  @Audited()
  createTemplate(@Body() value: TemplateEdit, @Context() context: RequestContext<Actor>) {
    return this.resources.create({ kind: 'template', value }, context);
  }

  @Put('templates/:id')
  @Authorize('resources:write')
  @Audited()
  saveTemplate(
    @Param('id', ParseSlugPipe) id: string,
    @Body() { version, ...value }: TemplateChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.resources.save({ kind: 'template', id, value, version }, context);
  }

  @Delete('templates/:id')
  @Authorize('resources:write')
  @Audited()
  @HttpCode(204)
  deleteTemplate(
    @Param('id', ParseSlugPipe) id: string,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.resources.delete({ kind: 'template', id }, context);
  }
}
