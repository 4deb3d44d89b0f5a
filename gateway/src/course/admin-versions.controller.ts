import {
  ifUnavailable,
  Paging,
  Restoration,
  type Actor,
  type ListedVersion,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { Course } from './course.service';
import { SlugParam } from '../http/input';
import { ParseVersionPipe } from '../http/param.pipe';
import { Context } from '../routing/context.decorator';

const NumberParam = () => Param('number', ParseVersionPipe);

/** @tag content */
@Controller('api/admin/modules/:id/versions')
export class AdminVersionsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: Course,
  ) {}

  @Get()
  async list(
    @SlugParam('id') moduleId: string,
    @Query() paging: Paging,
    @Context() context: RequestContext<Actor>,
  ): Promise<ListedVersion[]> {
    const versions = await this.services.call('catalogue.list-versions', context, {
      moduleId,
      ...paging,
    });
    const userIds = [...new Set(versions.flatMap(({ editorId }) => editorId ?? []))];
    const editors = await this.services
      .call('accounts.read', context, { userIds })
      .catch(ifUnavailable([]));

    return versions.map((version) => {
      const editor = editors.find(({ id }) => id === version.editorId);
      const editorName = editor
        ? [editor.firstName, editor.lastName].join(' ').trim() || editor.email
        : null;
      return { ...version, editorName };
    });
  }

  @Get(':number')
  read(
    @SlugParam('id') moduleId: string,
    @NumberParam() number: number,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.services.call('catalogue.read-version', context, { moduleId, number });
  }

  /** @summary Restore module version */
  @Post(':number/restore')
  @HttpCode(200)
  restore(
    @SlugParam('id') moduleId: string,
    @NumberParam() number: number,
    @Body() body: Restoration,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.course.copy.changedBy(
      this.services.call('catalogue.restore-version', context, { moduleId, number, ...body }),
    );
  }
}
