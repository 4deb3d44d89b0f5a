import {
  type Actor,
  BrandChange,
  ContactChange,
  type EditableSalesTexts,
  FaqChange,
  InCourse,
  LandingChange,
  LegalChange,
  PricingChange,
  type RequestContext,
  ServicesChange,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import { ResourceEditingService } from '../resources/resource-editing.service';
import { Audited, Authorize, Context, JsonBody, requirePermissionIn } from '../routing';

/**
 * A `PUT` takes the whole text, and answers with it as it was saved. The landing page, pricing page,
 * FAQ and services page are those of a course, which is named in the body or in the query.
 * @tag Admin: settings
 */
@Controller('api/admin/site')
export class AdminSiteTextsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly resources: ResourceEditingService,
  ) {}

  /**
   * @summary Read the site texts, each with its version
   * @operationId adminSiteTextsTexts
   */
  @Get('texts')
  @Authorize('site:read')
  list(@Query() { courseId }: InCourse, @Context() context: RequestContext<Actor>) {
    return this.services.call('catalogue.editable-texts', context, { courseId });
  }

  /** @summary Read a course's sales texts, each with its version */
  @Get('sales-texts')
  @Authorize('resources:read', 'per-course')
  async listSalesTexts(
    @Query() query: InCourse,
    @Context() context: RequestContext<Actor>,
  ): Promise<EditableSalesTexts> {
    requirePermissionIn(query.courseId, context.actor, 'resources:read');
    const { landing, pricing, faq, services } = await this.list(query, context);
    return { landing, pricing, faq, services };
  }

  @Put('brand')
  @Authorize('site:write')
  @Audited()
  @JsonBody({ megabytes: 2 })
  saveBrand(@Body() { version, ...value }: BrandChange, @Context() context: RequestContext<Actor>) {
    return this.resources.save({ kind: 'text', id: 'brand', value, version }, context);
  }

  @Put('landing')
  @Authorize('resources:write', 'per-course')
  @Audited()
  @JsonBody({ megabytes: 2 })
  saveLanding(
    @Body() { version, courseId, ...value }: LandingChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.resources.save({ kind: 'text', id: 'landing', value, version, courseId }, context);
  }

  @Put('pricing')
  @Authorize('resources:write', 'per-course')
  @Audited()
  @JsonBody({ megabytes: 2 })
  savePricing(
    @Body() { version, courseId, ...value }: PricingChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.resources.save({ kind: 'text', id: 'pricing', value, version, courseId }, context);
  }

  @Put('faq')
  @Authorize('resources:write', 'per-course')
  @Audited()
  @JsonBody({ megabytes: 2 })
  saveFaq(
    @Body() { version, courseId, ...value }: FaqChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.resources.save({ kind: 'text', id: 'faq', value, version, courseId }, context);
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
  @Authorize('resources:write', 'per-course')
  @Audited()
  @JsonBody({ megabytes: 2 })
  saveServices(
    @Body() { version, courseId, ...value }: ServicesChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.resources.save({ kind: 'text', id: 'services', value, version, courseId }, context);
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
