import { type Actor, MAIN_COURSE_ID, OfferChange, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { CatalogueService } from '../catalogue/catalogue.service';
import { Audited, Authorize, Context } from '../routing';
import { PriceListService } from './price-list.service';

/** @tag Admin: settings */
@Controller('api/admin/offer')
export class AdminOfferController {
  constructor(
    private readonly services: ServiceClient,
    private readonly priceList: PriceListService,
    private readonly catalogue: CatalogueService,
  ) {}

  @Get()
  @Authorize('offer:read')
  async read(@Context() context: RequestContext<Actor>) {
    const offer = await this.services.call('payments.read-offer', context, null);
    const { title } = await this.catalogue.getCourse(MAIN_COURSE_ID, context);
    return { ...offer, name: title };
  }

  /** A new `name` renames the main course. */
  @Put()
  @Authorize('offer:write')
  @Audited()
  async change(@Body() body: OfferChange, @Context() context: RequestContext<Actor>) {
    const { title } = await this.catalogue.getCourse(MAIN_COURSE_ID, context);
    const { name = title, ...changes } = body;
    // It goes first, since it is what can be refused.
    const offer = await this.priceList.invalidateAfter(
      this.services.call('payments.change-offer', context, changes),
    );
    if (name !== title) {
      const edit = { courseId: MAIN_COURSE_ID, changes: { title: name }, mayManage: false };
      await this.catalogue.invalidateAfter(
        this.services.call('catalogue.edit-course', context, edit),
      );
    }
    return { ...offer, name };
  }
}
