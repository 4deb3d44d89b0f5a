import {
  type Actor,
  CaseStudyChange,
  InCourse,
  NewCaseStudy,
  NewTemplate,
  NewTool,
  type RequestContext,
  TemplateChange,
  ToolChange,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put, Query } from '@nestjs/common';
import { ParseSlugPipe } from '../http/param.pipe';
import { Audited, Authorize, Context, JsonBody, requirePermissionIn } from '../routing';
import { ResourceEditingService } from './resource-editing.service';

/**
 * A `PUT` takes the whole item, and answers with it as it was saved. A `POST` also makes its id.
 * The course of a new item is named in the body or in the query.
 * @tag Admin: content
 */
@Controller('api/admin')
export class AdminResourcesController {
  constructor(
    private readonly services: ServiceClient,
    private readonly resources: ResourceEditingService,
  ) {}

  @Get('resources')
  @Authorize('resources:read', 'per-course')
  list(@Query() { courseId }: InCourse, @Context() context: RequestContext<Actor>) {
    requirePermissionIn(courseId, context.actor, 'resources:read');
    return this.services.call('catalogue.editable-resources', context, { courseId });
  }

  @Post('tools')
  @Authorize('resources:write', 'per-course')
  @Audited()
  createTool(@Body() { courseId, ...value }: NewTool, @Context() context: RequestContext<Actor>) {
    return this.resources.create({ kind: 'tool', value, courseId }, context);
  }

  @Put('tools/:id')
  @Authorize('resources:write', 'per-course')
  @Audited()
  saveTool(
    @Param('id', ParseSlugPipe) id: string,
    @Body() { version, courseId, ...value }: ToolChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.resources.save({ kind: 'tool', id, value, version, courseId }, context);
  }

  @Delete('tools/:id')
  @Authorize('resources:write', 'per-course')
  @Audited()
  @HttpCode(204)
  deleteTool(@Param('id', ParseSlugPipe) id: string, @Context() context: RequestContext<Actor>) {
    return this.resources.delete({ kind: 'tool', id }, context);
  }

  @Post('case-studies')
  @Authorize('resources:write', 'per-course')
  @Audited()
  @JsonBody({ megabytes: 2 })
  createCaseStudy(
    @Body() { courseId, ...value }: NewCaseStudy,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.resources.create({ kind: 'case-study', value, courseId }, context);
  }

  @Put('case-studies/:id')
  @Authorize('resources:write', 'per-course')
  @Audited()
  @JsonBody({ megabytes: 2 })
  saveCaseStudy(
    @Param('id', ParseSlugPipe) id: string,
    @Body() { version, courseId, ...value }: CaseStudyChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.resources.save({ kind: 'case-study', id, value, version, courseId }, context);
  }

  @Delete('case-studies/:id')
  @Authorize('resources:write', 'per-course')
  @Audited()
  @HttpCode(204)
  deleteCaseStudy(
    @Param('id', ParseSlugPipe) id: string,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.resources.delete({ kind: 'case-study', id }, context);
  }

  @Post('templates')
  @Authorize('resources:write', 'per-course')
  @Audited()
  createTemplate(
    @Body() { courseId, ...value }: NewTemplate,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.resources.create({ kind: 'template', value, courseId }, context);
  }

  @Put('templates/:id')
  @Authorize('resources:write', 'per-course')
  @Audited()
  saveTemplate(
    @Param('id', ParseSlugPipe) id: string,
    @Body() { version, courseId, ...value }: TemplateChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.resources.save({ kind: 'template', id, value, version, courseId }, context);
  }

  @Delete('templates/:id')
  @Authorize('resources:write', 'per-course')
  @Audited()
  @HttpCode(204)
  deleteTemplate(
    @Param('id', ParseSlugPipe) id: string,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.resources.delete({ kind: 'template', id }, context);
  }
}
