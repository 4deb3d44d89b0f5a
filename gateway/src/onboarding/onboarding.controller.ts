import { type Actor, OnboardingAnswers, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post } from '@nestjs/common';
import { Authorize, Context } from '../routing';

/** @tag Auth */
@Controller('api/onboarding')
export class OnboardingController {
  constructor(private readonly services: ServiceClient) {}

  @Get()
  @Authorize('signed-in')
  read(@Context() context: RequestContext<Actor>) {
    return this.services.call('accounts.onboarding', context, null);
  }

  @Post()
  @Authorize('signed-in')
  @HttpCode(200)
  save(@Body() body: OnboardingAnswers, @Context() context: RequestContext<Actor>) {
    return this.services.call('accounts.save-onboarding', context, body);
  }

  @Post('skip')
  @Authorize('signed-in')
  @HttpCode(200)
  skip(@Context() context: RequestContext<Actor>) {
    return this.services.call('accounts.skip-onboarding', context, null);
  }
}
