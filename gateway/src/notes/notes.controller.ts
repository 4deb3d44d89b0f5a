import {
  type Actor,
  NoteChange,
  NoteFilter,
  NoteInput,
  type OwnershipProofs,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put, Query } from '@nestjs/common';
import { CatalogueService } from '../catalogue/catalogue.service';
import { CourseService } from '../course/course.service';
import { ParseSlugPipe, ParseUuidPipe } from '../http/param.pipe';
import { Authorize, Context, CurrentProofs } from '../routing';

@Controller('api')
export class NotesController {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
    private readonly course: CourseService,
  ) {}

  /** @summary List or search the learner's notes in a course, or in one module */
  @Get('notes')
  @Authorize('signed-in')
  async list(
    @Query() { courseId, ...filter }: NoteFilter,
    @Context() context: RequestContext<Actor>,
  ) {
    const notes = await this.services.call('progress.list-notes', context, filter);
    if (filter.moduleId) return notes;

    const { modules } = await this.catalogue.get(context);
    return notes.filter((note) => (modules.get(note.moduleId) ?? note).courseId === courseId);
  }

  /** @summary Add a highlight or a note */
  @Post('modules/:id/sections/:sectionId/notes')
  @Authorize('signed-in')
  async add(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Param('sectionId', ParseSlugPipe) sectionId: string,
    @Body() note: NoteInput,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    const { version } = await this.course.getAccessibleOutline(moduleId, context, proofs);
    return this.services.call('progress.add-note', context, { moduleId, version, sectionId, note });
  }

  @Put('notes/:id')
  @Authorize('signed-in')
  change(
    @Param('id', ParseUuidPipe) id: string,
    @Body() change: NoteChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.services.call('progress.change-note', context, { id, change });
  }

  @Delete('notes/:id')
  @Authorize('signed-in')
  @HttpCode(204)
  async delete(@Param('id', ParseUuidPipe) id: string, @Context() context: RequestContext<Actor>) {
    await this.services.call('progress.delete-note', context, { id });
  }
}
