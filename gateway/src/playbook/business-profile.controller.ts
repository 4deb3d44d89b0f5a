import { type Actor, BusinessProfileChange, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { Authorize, Context } from '../routing';

/** @tag Exercises */
@Controller('api/business-profile')
export class BusinessProfileController {
  constructor(private readonly services: ServiceClient) {}

  @Get()
  @Authorize('signed-in')
  read(@Context() context: RequestContext<Actor>) {
    return this.services.call('accounts.business-profile', context, null);
  }

  @Put()
  @Authorize('signed-in')
  change(@Body() change: BusinessProfileChange, @Context() context: RequestContext<Actor>) {
    return this.services.call('accounts.change-business-profile', context, change);
  }
}
