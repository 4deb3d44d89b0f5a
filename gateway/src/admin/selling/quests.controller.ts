import { QuestChange, QuestInput, type Caller } from '@academy/contracts';
import { Services } from '@academy/platform';
import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { SlugParam } from '../../http/input';
import { From } from '../../sign-in/decorators';

@Controller('api/admin/quests')
export class AdminQuestsController {
  constructor(private readonly services: Services) {}

  @Get()
  list(@From() from: Caller) {
    return this.services.call('progress.list-quests', from, null);
  }

  @Post()
  create(@Body() terms: QuestInput, @From() from: Caller) {
    return this.services.call('progress.save-quest', from, { terms });
  }

  @Put(':id')
  edit(
    @SlugParam('id') id: string,
    @Body() { version, ...terms }: QuestChange,
    @From() from: Caller,
  ) {
    return this.services.call('progress.save-quest', from, { id, terms, version });
  }

  @Put(':id/retirement')
  retire(@SlugParam('id') id: string, @From() from: Caller) {
    return this.services.call('progress.retire-quest', from, { id, retired: true });
  }

  @Delete(':id/retirement')
  restore(@SlugParam('id') id: string, @From() from: Caller) {
    return this.services.call('progress.retire-quest', from, { id, retired: false });
  }
}
