import {
  type Actor,
  DeliveryFilter,
  ReplayFrom,
  type RequestContext,
  WebhookChange,
  WebhookInput,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import {
  Body,
  Controller,
  Delete,
  Get,
  HttpCode,
  Param,
  Patch,
  Post,
  Query,
  Res,
} from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CatalogueService } from '../catalogue/catalogue.service';
import { ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context } from '../routing';

/**
 * @tag Admin: integrations
 * @operationPrefix webhooks
 */
@Controller('api/admin/webhooks')
export class AdminWebhooksController {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
  ) {}

  @Get()
  @Authorize('webhooks:read')
  list(@Context() context: RequestContext<Actor>) {
    return this.services.call('admin.webhooks', context, null);
  }

  @Post()
  @Authorize('webhooks:write')
  @Audited()
  async create(@Body() body: WebhookInput, @Context() context: RequestContext<Actor>) {
    await this.catalogue.refuseUnknownCourses(body.courseIds, context);
    return this.services.call('admin.create-webhook', context, body);
  }

  @Get(':id')
  @Authorize('webhooks:read')
  read(@Param('id', ParseUuidPipe) id: string, @Context() context: RequestContext<Actor>) {
    return this.services.call('admin.webhook', context, { id });
  }

  @Patch(':id')
  @Authorize('webhooks:write')
  @Audited()
  async change(
    @Param('id', ParseUuidPipe) id: string,
    @Body() body: WebhookChange,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.catalogue.refuseUnknownCourses(body.courseIds, context);
    return this.services.call('admin.change-webhook', context, { ...body, id });
  }

  @Delete(':id')
  @Authorize('webhooks:write')
  @Audited()
  @HttpCode(204)
  async delete(@Param('id', ParseUuidPipe) id: string, @Context() context: RequestContext<Actor>) {
    await this.services.call('admin.delete-webhook', context, { id });
  }

  /**
   * Makes a new secret. The old one signs too, for a day.
   * @summary Rotate webhook
   * @operationId webhooksRotate
   */
  @Post(':id/secret')
  @Authorize('webhooks:write')
  @Audited()
  @HttpCode(200)
  rotateSecret(@Param('id', ParseUuidPipe) id: string, @Context() context: RequestContext<Actor>) {
    return this.services.call('admin.rotate-secret', context, { id });
  }

  /** Sends a test event, once, and says what came of it. */
  @Post(':id/test')
  @Authorize('webhooks:write')
  @Audited()
  @HttpCode(200)
  test(@Param('id', ParseUuidPipe) id: string, @Context() context: RequestContext<Actor>) {
    return this.services.call('admin.test-webhook', context, { id });
  }

  /** Tries whatever has been refused now, without waiting for its next turn. */
  @Post(':id/retry')
  @Authorize('webhooks:write')
  @Audited()
  @HttpCode(200)
  retry(@Param('id', ParseUuidPipe) id: string, @Context() context: RequestContext<Actor>) {
    return this.services.call('admin.retry-deliveries', context, { id });
  }

  /** Sends every event from a time on, including those from before the webhook was made. */
  @Post(':id/replay')
  @Authorize('webhooks:write')
  @Audited()
  @HttpCode(200)
  replay(
    @Param('id', ParseUuidPipe) id: string,
    @Body() body: ReplayFrom,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.services.call('admin.replay-since', context, { ...body, id });
  }

  /** @operationId webhooksDeliveries */
  @Get(':id/deliveries')
  @Authorize('webhooks:read')
  async listDeliveries(
    @Param('id', ParseUuidPipe) id: string,
    @Query() filter: DeliveryFilter,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const { items, total } = await this.services.call('admin.deliveries', context, {
      ...filter,
      id,
    });
    reply.header('x-total-count', total);
    return items;
  }

  /**
   * @summary Replay one
   * @operationId webhooksReplayOne
   */
  @Post(':id/deliveries/:deliveryId/replay')
  @Authorize('webhooks:write')
  @Audited()
  @HttpCode(204)
  async replayDelivery(
    @Param('id', ParseUuidPipe) id: string,
    @Param('deliveryId', ParseUuidPipe) deliveryId: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('admin.replay-delivery', context, { id, deliveryId });
  }
}
