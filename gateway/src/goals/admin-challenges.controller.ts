import {
  type Actor,
  ChallengeChange,
  ChallengeTerms,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { SlugParam } from '../http/input';
import { Context } from '../routing/context.decorator';

/** @tag selling */
@Controller('api/admin/challenges')
export class AdminChallengesController {
  constructor(private readonly services: ServiceClient) {}

  @Get()
  list(@Context() context: RequestContext<Actor>) {
    return this.services.call('progress.list-challenges', context, null);
  }

  @Post()
  create(@Body() terms: ChallengeTerms, @Context() context: RequestContext<Actor>) {
    return this.services.call('progress.save-challenge', context, { terms });
  }

  @Put(':id')
  edit(
    @SlugParam('id') id: string,
    @Body() { version, ...terms }: ChallengeChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.services.call('progress.save-challenge', context, { id, terms, version });
  }

  @Put(':id/retirement')
  retire(@SlugParam('id') id: string, @Context() context: RequestContext<Actor>) {
    return this.services.call('progress.retire-challenge', context, { id, retired: true });
  }

  @Delete(':id/retirement')
  restore(@SlugParam('id') id: string, @Context() context: RequestContext<Actor>) {
    return this.services.call('progress.retire-challenge', context, { id, retired: false });
  }
}
