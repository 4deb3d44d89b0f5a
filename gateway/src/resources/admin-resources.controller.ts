import {
  type Actor,
  CaseStudyChange,
  CaseStudyInput,
  ContactChange,
  LegalChange,
  type NewResource,
  type RequestContext,
  type ResourceEdit,
  type ResourceRef,
  ServicesChange,
  TemplateChange,
  TemplateEdit,
  ToolChange,
  ToolInput,
  type Versioned,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Post, Put } from '@nestjs/common';
import { Resources } from './resources.service';
import { SlugParam } from '../http/input';
import { Context } from '../routing/context.decorator';

/**
 * A `PUT` takes the whole item, and answers with it as it was saved. A `POST` also makes its id.
 * @tag content
 */
@Controller('api/admin')
export class AdminResourcesController {
  constructor(
    private readonly services: ServiceClient,
    private readonly resources: Resources,
  ) {}

  @Get('resources')
  list(@Context() context: RequestContext<Actor>) {
    return this.services.call('catalogue.editable-resources', context, null);
  }

  @Post('tools')
  createTool(@Body() value: ToolInput, @Context() context: RequestContext<Actor>) {
    return this.create({ kind: 'tool', value }, context);
  }

  @Put('tools/:id')
  saveTool(
    @SlugParam('id') id: string,
    @Body() { version, ...value }: ToolChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.save({ kind: 'tool', id, value, version }, context);
  }

  @Delete('tools/:id')
  @HttpCode(204)
  deleteTool(@SlugParam('id') id: string, @Context() context: RequestContext<Actor>) {
    return this.delete({ kind: 'tool', id }, context);
  }

  @Post('case-studies')
  createCaseStudy(@Body() value: CaseStudyInput, @Context() context: RequestContext<Actor>) {
    return this.create({ kind: 'case-study', value }, context);
  }

  @Put('case-studies/:id')
  saveCaseStudy(
    @SlugParam('id') id: string,
    @Body() { version, ...value }: CaseStudyChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.save({ kind: 'case-study', id, value, version }, context);
  }

  @Delete('case-studies/:id')
  @HttpCode(204)
  deleteCaseStudy(@SlugParam('id') id: string, @Context() context: RequestContext<Actor>) {
    return this.delete({ kind: 'case-study', id }, context);
  }

  @Post('templates')
  createTemplate(@Body() value: TemplateEdit, @Context() context: RequestContext<Actor>) {
    return this.create({ kind: 'template', value }, context);
  }

  @Put('templates/:id')
  saveTemplate(
    @SlugParam('id') id: string,
    @Body() { version, ...value }: TemplateChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.save({ kind: 'template', id, value, version }, context);
  }

  @Delete('templates/:id')
  @HttpCode(204)
  deleteTemplate(@SlugParam('id') id: string, @Context() context: RequestContext<Actor>) {
    return this.delete({ kind: 'template', id }, context);
  }

  @Put('site/contact')
  saveContact(
    @Body() { version, ...value }: ContactChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.save({ kind: 'text', id: 'contact', value, version }, context);
  }

  @Put('site/services')
  saveServices(
    @Body() { version, ...value }: ServicesChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.save({ kind: 'text', id: 'services', value, version }, context);
  }

  @Put('site/terms')
  saveTerms(@Body() { version, ...value }: LegalChange, @Context() context: RequestContext<Actor>) {
    return this.save({ kind: 'text', id: 'terms', value, version }, context);
  }

  @Put('site/privacy')
  savePrivacy(
    @Body() { version, ...value }: LegalChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.save({ kind: 'text', id: 'privacy', value, version }, context);
  }

  private async create<New extends NewResource>(resource: New, context: RequestContext<Actor>) {
    const creating = this.services.call('catalogue.create-resource', context, resource);
    return { ...(await this.resources.changedBy(creating)), ...(resource.value as New['value']) };
  }

  private async save<Edit extends ResourceEdit>(
    edit: Edit & { version?: number },
    context: RequestContext<Actor>,
  ): Promise<Versioned<Edit['value']>> {
    const saving = this.services.call('catalogue.save-resource', context, edit);
    return { ...(edit.value as Edit['value']), ...(await this.resources.changedBy(saving)) };
  }

  private async delete(resource: ResourceRef, context: RequestContext<Actor>) {
    await this.resources.changedBy(
      this.services.call('catalogue.delete-resource', context, resource),
    );
  }
}
