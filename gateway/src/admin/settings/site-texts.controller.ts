import {
  BrandChange,
  FaqChange,
  LandingChange,
  PricingChange,
  type Caller,
  type SiteTexts,
} from '@academy/contracts';
import { Services } from '@academy/platform';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { Resources } from '../../course/resources';
import { From } from '../../sign-in/decorators';

/** A `PUT` takes the whole text, and answers with it as it was saved. */
@Controller('api/admin/site')
export class AdminSiteTextsController {
  constructor(
    private readonly services: Services,
    private readonly resources: Resources,
  ) {}

  /** @summary Read the site texts, each with its version */
  @Get('texts')
  texts(@From() from: Caller) {
    return this.services.call('catalogue.editable-texts', from, null);
  }

  @Put('brand')
  saveBrand(@Body() { version, ...value }: BrandChange, @From() from: Caller) {
    return this.save('brand', { value, version }, from);
  }

  @Put('landing')
  saveLanding(@Body() { version, ...value }: LandingChange, @From() from: Caller) {
    return this.save('landing', { value, version }, from);
  }

  @Put('pricing')
  savePricing(@Body() { version, ...value }: PricingChange, @From() from: Caller) {
    return this.save('pricing', { value, version }, from);
  }

  @Put('faq')
  saveFaq(@Body() { version, ...value }: FaqChange, @From() from: Caller) {
    return this.save('faq', { value, version }, from);
  }

  private async save<Id extends keyof SiteTexts>(
    id: Id,
    { value, version }: { value: SiteTexts[Id]; version?: number },
    from: Caller,
  ) {
    const edit = { kind: 'text', id, value, version } as const;
    const saving = this.services.call('catalogue.save-resource', from, edit);
    return { ...value, ...(await this.resources.changedBy(saving)) };
  }
}
