import { type Actor, ApiKeyInput, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Param, Post } from '@nestjs/common';
import { CatalogueService } from '../catalogue/catalogue.service';
import { ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context } from '../routing';

/**
 * @tag Admin: integrations
 * @operationPrefix apiKeys
 */
@Controller('api/admin/api-keys')
export class AdminApiKeysController {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
  ) {}

  @Get()
  @Authorize('api-keys:read')
  list(@Context() context: RequestContext<Actor>) {
    return this.services.call('admin.api-keys', context, null);
  }

  @Post()
  @Authorize('api-keys:write')
  @Audited()
  async create(@Body() body: ApiKeyInput, @Context() context: RequestContext<Actor>) {
    await this.catalogue.refuseUnknownCourses(body.courseIds, context);
    return this.services.call('admin.create-api-key', context, body);
  }

  /** @summary Confirm a suspended API key */
  @Post(':id/confirm')
  @Authorize('api-keys:write')
  @Audited()
  @HttpCode(204)
  async confirm(@Param('id', ParseUuidPipe) id: string, @Context() context: RequestContext<Actor>) {
    await this.services.call('admin.confirm-api-key', context, { id });
  }

  @Delete(':id')
  @Authorize('api-keys:write')
  @Audited()
  @HttpCode(204)
  async revoke(@Param('id', ParseUuidPipe) id: string, @Context() context: RequestContext<Actor>) {
    await this.services.call('admin.revoke-api-key', context, { id });
  }
}
