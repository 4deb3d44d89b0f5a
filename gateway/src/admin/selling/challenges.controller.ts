import { ChallengeChange, ChallengeTerms, type Caller } from '@academy/contracts';
import { Services } from '@academy/platform';
import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { SlugParam } from '../../http/input';
import { From } from '../../sign-in/decorators';

@Controller('api/admin/challenges')
export class AdminChallengesController {
  constructor(private readonly services: Services) {}

  @Get()
  list(@From() from: Caller) {
    return this.services.call('progress.list-challenges', from, null);
  }

  @Post()
  create(@Body() terms: ChallengeTerms, @From() from: Caller) {
    return this.services.call('progress.save-challenge', from, { terms });
  }

  @Put(':id')
  edit(
    @SlugParam('id') id: string,
    @Body() { version, ...terms }: ChallengeChange,
    @From() from: Caller,
  ) {
    return this.services.call('progress.save-challenge', from, { id, terms, version });
  }

  @Put(':id/retirement')
  retire(@SlugParam('id') id: string, @From() from: Caller) {
    return this.services.call('progress.retire-challenge', from, { id, retired: true });
  }

  @Delete(':id/retirement')
  restore(@SlugParam('id') id: string, @From() from: Caller) {
    return this.services.call('progress.retire-challenge', from, { id, retired: false });
  }
}
