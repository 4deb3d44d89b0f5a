import {
  type Actor,
  BrandChange,
  FaqChange,
  LandingChange,
  PricingChange,
  type RequestContext,
  type SiteTexts,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { Resources } from '../resources/resources.service';
import { Context } from '../routing/context.decorator';

/**
 * A `PUT` takes the whole text, and answers with it as it was saved.
 * @tag settings
 */
@Controller('api/admin/site')
export class AdminSiteTextsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly resources: Resources,
  ) {}

  /** @summary Read the site texts, each with its version */
  @Get('texts')
  texts(@Context() context: RequestContext<Actor>) {
    return this.services.call('catalogue.editable-texts', context, null);
  }

  @Put('brand')
  saveBrand(@Body() { version, ...value }: BrandChange, @Context() context: RequestContext<Actor>) {
    return this.save('brand', { value, version }, context);
  }

  @Put('landing')
  saveLanding(
    @Body() { version, ...value }: LandingChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.save('landing', { value, version }, context);
  }

  @Put('pricing')
  savePricing(
    @Body() { version, ...value }: PricingChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.save('pricing', { value, version }, context);
  }

  @Put('faq')
  saveFaq(@Body() { version, ...value }: FaqChange, @Context() context: RequestContext<Actor>) {
    return this.save('faq', { value, version }, context);
  }

  private async save<Id extends keyof SiteTexts>(
    id: Id,
    { value, version }: { value: SiteTexts[Id]; version?: number },
    context: RequestContext<Actor>,
  ) {
    const edit = { kind: 'text', id, value, version } as const;
    const saving = this.services.call('catalogue.save-resource', context, edit);
    return { ...value, ...(await this.resources.changedBy(saving)) };
  }
}
