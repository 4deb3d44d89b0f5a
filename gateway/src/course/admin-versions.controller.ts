import {
  type Actor,
  ifUnavailable,
  type ListedVersion,
  Paging,
  type RequestContext,
  RestoreVersionInput,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { toFullName } from '../accounts/user.view';
import { ParseSlugPipe, ParseVersionPipe } from '../http/param.pipe';
import { Audited, Authorize, Context, listPermittedCourses } from '../routing';
import { CatalogueService } from '../catalogue/catalogue.service';

/** @tag Admin: content */
@Controller('api/admin/modules/:id/versions')
export class AdminVersionsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
  ) {}

  @Get()
  @Authorize('modules:read', 'per-course')
  async list(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Query() paging: Paging,
    @Context() context: RequestContext<Actor>,
  ): Promise<ListedVersion[]> {
    const versions = await this.services.call('catalogue.list-versions', context, {
      moduleId,
      ...paging,
      permitted: listPermittedCourses(context.actor, 'modules:read'),
    });
    const userIds = [...new Set(versions.map(({ editorId }) => editorId))].filter(
      (id) => id !== null,
    );
    const editors = await this.services
      .call('accounts.read', context, { userIds })
      .catch(ifUnavailable([]));

    return versions.map((version) => {
      const editor = editors.find(({ id }) => id === version.editorId);
      return { ...version, editorName: editor ? toFullName(editor) : null };
    });
  }

  @Get(':number')
  @Authorize('modules:read', 'per-course')
  read(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Param('number', ParseVersionPipe) number: number,
    @Context() context: RequestContext<Actor>,
  ) {
    const permitted = listPermittedCourses(context.actor, 'modules:read');
    return this.services.call('catalogue.read-version', context, { moduleId, number, permitted });
  }

  /** @summary Restore module version */
  @Post(':number/restore')
  @Authorize('modules:write', 'per-course')
  @Audited()
  @HttpCode(200)
  restore(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Param('number', ParseVersionPipe) number: number,
    @Body() body: RestoreVersionInput,
    @Context() context: RequestContext<Actor>,
  ) {
    const permitted = listPermittedCourses(context.actor, 'modules:write');
    return this.catalogue.invalidateAfter(
      this.services.call('catalogue.restore-version', context, {
        moduleId,
        number,
        ...body,
        permitted,
      }),
    );
  }
}
