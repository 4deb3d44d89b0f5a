import {
  type Actor,
  BrandChange,
  ContactChange,
  FaqChange,
  LandingChange,
  LegalChange,
  PricingChange,
  type RequestContext,
  ServicesChange,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { ResourcesService } from '../resources/resources.service';
import { Audited, Authorize, Context, JsonBody } from '../routing';

/**
 * A `PUT` takes the whole text, and answers with it as it was saved.
 * @tag Admin: settings
 */
@Controller('api/admin/site')
export class AdminSiteTextsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly resources: ResourcesService,
  ) {}

  /**
   * @summary Read the site texts, each with its version
   * @operationId adminSiteTextsTexts
   */
  @Get('texts')
  @Authorize('site:read')
  list(@Context() context: RequestContext<Actor>) {
    return this.services.call('catalogue.editable-texts', context, null);
  }

  @Put('brand')
  @Authorize('site:write')
  @Audited()
  @JsonBody({ megabytes: 2 })
  saveBrand(@Body() { version, ...value }: BrandChange, @Context() context: RequestContext<Actor>) {
    return this.resources.save({ kind: 'text', id: 'brand', value, version }, context);
  }

  @Put('landing')
  @Authorize('site:write')
  @Audited()
  @JsonBody({ megabytes: 2 })
  saveLanding(
    @Body() { version, ...value }: LandingChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.resources.save({ kind: 'text', id: 'landing', value, version }, context);
  }

  @Put('pricing')
  @Authorize('site:write')
  @Audited()
  @JsonBody({ megabytes: 2 })
  savePricing(
    @Body() { version, ...value }: PricingChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.resources.save({ kind: 'text', id: 'pricing', value, version }, context);
  }

  @Put('faq')
  @Authorize('site:write')
  @Audited()
  @JsonBody({ megabytes: 2 })
  saveFaq(@Body() { version, ...value }: FaqChange, @Context() context: RequestContext<Actor>) {
    return this.resources.save({ kind: 'text', id: 'faq', value, version }, context);
  }

  /**
   * @tag Admin: content
   * @operationId adminResourcesSaveContact
   */
  @Put('contact')
  @Authorize('site:write')
  @Audited()
  @JsonBody({ megabytes: 2 })
  saveContact(
    @Body() { version, ...value }: ContactChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.resources.save({ kind: 'text', id: 'contact', value, version }, context);
  }

  /**
   * @tag Admin: content
   * @operationId adminResourcesSaveServices
   */
  @Put('services')
  @Authorize('site:write')
  @Audited()
  @JsonBody({ megabytes: 2 })
  saveServices(
    @Body() { version, ...value }: ServicesChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.resources.save({ kind: 'text', id: 'services', value, version }, context);
  }

  /**
   * @tag Admin: content
   * @operationId adminResourcesSaveTerms
   */
  @Put('terms')
  @Authorize('site:write')
  @Audited()
  @JsonBody({ megabytes: 2 })
  saveTerms(@Body() { version, ...value }: LegalChange, @Context() context: RequestContext<Actor>) {
    return this.resources.save({ kind: 'text', id: 'terms', value, version }, context);
  }

  /**
   * @tag Admin: content
   * @operationId adminResourcesSavePrivacy
   */
  @Put('privacy')
  @Authorize('site:write')
  @Audited()
  @JsonBody({ megabytes: 2 })
  savePrivacy(
    @Body() { version, ...value }: LegalChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.resources.save({ kind: 'text', id: 'privacy', value, version }, context);
  }
}
