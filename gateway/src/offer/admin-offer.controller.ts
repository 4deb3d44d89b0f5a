import { type Actor, OfferChange, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { Shop } from './offer.service';
import { Context } from '../routing/context.decorator';

/** @tag settings */
@Controller('api/admin/offer')
export class AdminOfferController {
  constructor(
    private readonly services: ServiceClient,
    private readonly shop: Shop,
  ) {}

  @Get()
  read(@Context() context: RequestContext<Actor>) {
    return this.services.call('payments.read-offer', context, null);
  }

  @Put()
  change(@Body() body: OfferChange, @Context() context: RequestContext<Actor>) {
    return this.shop.changedBy(this.services.call('payments.change-offer', context, body));
  }
}
