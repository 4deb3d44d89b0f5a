import { type Actor, QuestChange, QuestInput, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { ParseSlugPipe } from '../http/param.pipe';
import { Audited, Authorize, Context } from '../routing';

/** @tag Admin: selling */
@Controller('api/admin/quests')
export class AdminQuestsController {
  constructor(private readonly services: ServiceClient) {}

  @Get()
  @Authorize('goals:read')
  list(@Context() context: RequestContext<Actor>) {
    return this.services.call('progress.list-quests', context, null);
  }

  @Post()
  @Authorize('goals:write')
  @Audited()
  create(@Body() terms: QuestInput, @Context() context: RequestContext<Actor>) {
    return this.services.call('progress.save-quest', context, { terms });
  }

  @Put(':id')
  @Authorize('goals:write')
  @Audited()
  edit(
    @Param('id', ParseSlugPipe) id: string,
    @Body() { version, ...terms }: QuestChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.services.call('progress.save-quest', context, { id, terms, version });
  }

  @Put(':id/retirement')
  @Authorize('goals:write')
  @Audited()
  retire(@Param('id', ParseSlugPipe) id: string, @Context() context: RequestContext<Actor>) {
    return this.services.call('progress.retire-quest', context, { id, retired: true });
  }

  @Delete(':id/retirement')
  @Authorize('goals:write')
  @Audited()
  restore(@Param('id', ParseSlugPipe) id: string, @Context() context: RequestContext<Actor>) {
    return this.services.call('progress.retire-quest', context, { id, retired: false });
  }
}
