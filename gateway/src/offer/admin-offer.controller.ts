import { type Actor, OfferChange, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { Audited, Authorize, Context } from '../routing';
import { OfferService } from './offer.service';

/** @tag Admin: settings */
@Controller('api/admin/offer')
export class AdminOfferController {
  constructor(
    private readonly services: ServiceClient,
    private readonly offer: OfferService,
  ) {}

  @Get()
  @Authorize('offer:read')
  read(@Context() context: RequestContext<Actor>) {
    return this.services.call('payments.read-offer', context, null);
  }

  @Put()
  @Authorize('offer:write')
  @Audited()
  change(@Body() body: OfferChange, @Context() context: RequestContext<Actor>) {
    return this.offer.invalidateAfter(this.services.call('payments.change-offer', context, body));
  }
}
