import {
  CaseStudyChange,
  CaseStudyInput,
  ContactChange,
  LegalChange,
  ServicesChange,
  TemplateChange,
  TemplateEdit,
  ToolChange,
  ToolInput,
  type Caller,
  type NewResource,
  type ResourceEdit,
  type ResourceRef,
  type Versioned,
} from '@academy/contracts';
import { Services } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Post, Put } from '@nestjs/common';
import { Resources } from '../../course/resources';
import { SlugParam } from '../../http/input';
import { From } from '../../sign-in/decorators';

/** A `PUT` takes the whole item, and answers with it as it was saved. A `POST` also makes its id. */
@Controller('api/admin')
export class AdminResourcesController {
  constructor(
    private readonly services: Services,
    private readonly resources: Resources,
  ) {}

  @Get('resources')
  list(@From() from: Caller) {
    return this.services.call('catalogue.editable-resources', from, null);
  }

  @Post('tools')
  createTool(@Body() value: ToolInput, @From() from: Caller) {
    return this.create({ kind: 'tool', value }, from);
  }

  @Put('tools/:id')
  saveTool(
    @SlugParam('id') id: string,
    @Body() { version, ...value }: ToolChange,
    @From() from: Caller,
  ) {
    return this.save({ kind: 'tool', id, value, version }, from);
  }

  @Delete('tools/:id')
  @HttpCode(204)
  deleteTool(@SlugParam('id') id: string, @From() from: Caller) {
    return this.delete({ kind: 'tool', id }, from);
  }

  @Post('case-studies')
  createCaseStudy(@Body() value: CaseStudyInput, @From() from: Caller) {
    return this.create({ kind: 'case-study', value }, from);
  }

  @Put('case-studies/:id')
  saveCaseStudy(
    @SlugParam('id') id: string,
    @Body() { version, ...value }: CaseStudyChange,
    @From() from: Caller,
  ) {
    return this.save({ kind: 'case-study', id, value, version }, from);
  }

  @Delete('case-studies/:id')
  @HttpCode(204)
  deleteCaseStudy(@SlugParam('id') id: string, @From() from: Caller) {
    return this.delete({ kind: 'case-study', id }, from);
  }

  @Post('templates')
  createTemplate(@Body() value: TemplateEdit, @From() from: Caller) {
    return this.create({ kind: 'template', value }, from);
  }

  @Put('templates/:id')
  saveTemplate(
    @SlugParam('id') id: string,
    @Body() { version, ...value }: TemplateChange,
    @From() from: Caller,
  ) {
    return this.save({ kind: 'template', id, value, version }, from);
  }

  @Delete('templates/:id')
  @HttpCode(204)
  deleteTemplate(@SlugParam('id') id: string, @From() from: Caller) {
    return this.delete({ kind: 'template', id }, from);
  }

  @Put('site/contact')
  saveContact(@Body() { version, ...value }: ContactChange, @From() from: Caller) {
    return this.save({ kind: 'text', id: 'contact', value, version }, from);
  }

  @Put('site/services')
  saveServices(@Body() { version, ...value }: ServicesChange, @From() from: Caller) {
    return this.save({ kind: 'text', id: 'services', value, version }, from);
  }

  @Put('site/terms')
  saveTerms(@Body() { version, ...value }: LegalChange, @From() from: Caller) {
    return this.save({ kind: 'text', id: 'terms', value, version }, from);
  }

  @Put('site/privacy')
  savePrivacy(@Body() { version, ...value }: LegalChange, @From() from: Caller) {
    return this.save({ kind: 'text', id: 'privacy', value, version }, from);
  }

  private async create<New extends NewResource>(resource: New, from: Caller) {
    const creating = this.services.call('catalogue.create-resource', from, resource);
    return { ...(await this.resources.changedBy(creating)), ...(resource.value as New['value']) };
  }

  private async save<Edit extends ResourceEdit>(
    edit: Edit & { version?: number },
    from: Caller,
  ): Promise<Versioned<Edit['value']>> {
    const saving = this.services.call('catalogue.save-resource', from, edit);
    return { ...(edit.value as Edit['value']), ...(await this.resources.changedBy(saving)) };
  }

  private async delete(resource: ResourceRef, from: Caller) {
    await this.resources.changedBy(this.services.call('catalogue.delete-resource', from, resource));
  }
}
